#include "io/quotes.hpp"

#include <dlx/fields.hpp>

#include <algorithm>
#include <array>

namespace dlx::detail {
namespace {

constexpr auto not_found = std::string_view::npos;

struct Quotes {
  std::string_view opening;
  std::string_view closing;
};
/// The last two are the curly ones of word processors.
constexpr std::array<Quotes, 4> all_quotes{
    {{"\"", "\""}, {"'", "'"}, {"\xe2\x80\x9c", "\xe2\x80\x9d"}, {"\xe2\x80\x98", "\xe2\x80\x99"}}};
/// Looking no further keeps a line of unclosed quotes from taking quadratic time.
constexpr std::size_t longest_quoted = 1000;

bool may_open(char c) { return c == '"' || c == '\'' || c == '\xe2'; }
bool is_one_of(std::string_view marks, char c) { return std::ranges::count(marks, c) != 0; }

}  // namespace

std::size_t unit_length(std::string_view text, std::size_t at) {
  if (!may_open(text[at]) || (at > 0 && !is_one_of(" \t|:;<>[]", text[at - 1]))) return 1;
  text = text.substr(at, longest_quoted);
  for (const auto& [opening, closing] : all_quotes) {
    if (!text.starts_with(opening)) continue;
    for (std::size_t close = text.find(closing, opening.size()); close != not_found;
         close = text.find(closing, close + 1)) {
      const std::size_t end = close + closing.size();
      if (end < text.size() && !is_one_of(" \t|:;>[]$", text[end])) continue;  // As in 'Bo's day'.
      const std::string_view inside = text.substr(opening.size(), close - opening.size());
      return trim(inside).size() == inside.size() ? end : 1;
    }
  }
  return 1;
}

std::size_t find_unquoted(std::string_view text, std::string_view marks) {
  for (std::size_t at = 0; at < text.size(); at += may_open(text[at]) ? unit_length(text, at) : 1) {
    if (is_one_of(marks, text[at])) return at;
  }
  return not_found;
}

std::string_view take_name(std::string_view& text) {
  while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
  std::size_t end = 0;
  while (end < text.size() && text[end] != ' ' && text[end] != '\t')
    end += may_open(text[end]) ? unit_length(text, end) : 1;
  const std::string_view name = text.substr(0, end);
  text.remove_prefix(end);
  return name;
}

bool leaves_quote_open(std::string_view name) {
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (at > 0 && !is_one_of("[]", name[at - 1])) continue;
    const auto is_open = [rest = name.substr(at)](const Quotes& quotes) {
      return rest.starts_with(quotes.opening) && rest != quotes.opening &&
             !rest.ends_with(quotes.closing);
    };
    if (std::ranges::any_of(all_quotes, is_open)) return true;
  }
  return false;
}

}  // namespace dlx::detail
