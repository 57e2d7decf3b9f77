#include "dot_tokens.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dlx::puzzles {
namespace {

bool is_decimal(char c) { return c >= '0' && c <= '9'; }

bool is_in_name(char c) {
  return is_decimal(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') ||
         static_cast<unsigned char>(c) >= 0x80;
}

bool starts_with_numeral(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  if (text.starts_with('.')) text.remove_prefix(1);
  return !text.empty() && is_decimal(text.front());
}

std::string take_front(std::string_view& text, std::size_t length) {
  std::string taken(text.substr(0, length));
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

DotToken DotTokens::next() {
  using Kind = DotToken::Kind;
  skip_space_and_comments();
  const std::size_t line = text_.lines[line_].number;
  if (rest_.empty()) return {Kind::end, "", line};
  if (rest_.starts_with('"') || rest_.starts_with('<')) {
    std::string name;
    do {
      name += rest_.starts_with('"') ? take_string() : take_html();
      skip_space_and_comments();
      if (!rest_.starts_with('+')) return {Kind::name, name, line};
      rest_.remove_prefix(1);
      skip_space_and_comments();
    } while (rest_.starts_with('"') || rest_.starts_with('<'));
    throw text_.error(text_.lines[line_],
                      "'+' joins only quoted strings; put the second in quotes");
  }
  if (starts_with_numeral(rest_)) return {Kind::name, take_numeral(), line};
  if (!is_in_name(rest_.front()))
    return {Kind::mark,
            take_front(rest_, rest_.starts_with("--") || rest_.starts_with("->") ? 2 : 1), line};
  const std::string word = take_front(
      rest_, static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_in_name) - rest_.begin()));
  constexpr std::array<std::string_view, 6> keywords{"strict",   "graph", "digraph",
                                                     "subgraph", "node",  "edge"};
  if (std::ranges::count(keywords, lower_case(word)) != 0)
    return {Kind::keyword, lower_case(word), line};
  return {Kind::name, word, line};
}

bool DotTokens::next_line() {
  const bool has_next = line_ + 1 < text_.lines.size();
  rest_ = has_next ? std::string_view(text_.lines[++line_].text) : std::string_view();
  return has_next;
}

void DotTokens::skip_space_and_comments() {
  while (true) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    if (rest_.starts_with("/*")) {
      const Line& start = text_.lines[line_];
      rest_.remove_prefix(2);
      while (rest_.find("*/") == std::string_view::npos) {
        if (!next_line()) throw text_.error(start, "this comment never ends; close it with */");
      }
      rest_.remove_prefix(rest_.find("*/") + 2);
    } else if (!(rest_.empty() || rest_.starts_with("//") || rest_.starts_with('#')) ||
               !next_line()) {
      return;
    }
  }
}

// A backslash escapes a quote or a line end. Before anything else it stays.
std::string DotTokens::take_string() {
  const Line& start = text_.lines[line_];
  std::string name;
  rest_.remove_prefix(1);
  while (!rest_.starts_with('"')) {
    if (rest_.empty() || rest_ == "\\") {
      if (rest_.empty()) name += '\n';
      if (!next_line()) throw text_.error(start, "this string never ends; close it with '\"'");
      continue;
    }
    const bool is_pair = rest_.starts_with("\\\\");
    if (rest_.starts_with("\\\"")) rest_.remove_prefix(1);
    name += take_front(rest_, is_pair ? 2 : 1);
  }
  rest_.remove_prefix(1);
  return name;
}

std::string DotTokens::take_html() {
  const Line& start = text_.lines[line_];
  std::string name;
  rest_.remove_prefix(1);
  for (std::size_t open = 1;;) {
    if (rest_.empty()) {
      name += '\n';
      if (!next_line()) throw text_.error(start, "this HTML string never ends; close it with '>'");
      continue;
    }
    const std::string next = take_front(rest_, 1);
    if (next == "<") ++open;
    if (next == ">" && --open == 0) return name;
    name += next;
  }
}

// Graphviz would split "2a" into two names, with a warning.
std::string DotTokens::take_numeral() {
  const auto end = std::find_if(rest_.begin() + 1, rest_.end(),
                                [](char c) { return c != '.' && !is_in_name(c); });
  std::string numeral = take_front(rest_, static_cast<std::size_t>(end - rest_.begin()));
  if (numeral.find_first_not_of("0123456789.", 1) != std::string::npos ||
      std::ranges::count(numeral, '.') > 1)
    throw text_.error(text_.lines[line_],
                      fmt::format("{} is no number; put it in quotes", quote(numeral)));
  return numeral;
}

}  // namespace dlx::puzzles
