#include "plan/text.hpp"

#include "plan/unicode.hpp"

#include <dlx/fields.hpp>

#include <boost/locale/utf.hpp>

#include <algorithm>

namespace dlx::plan {
namespace {

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

/// Calls `visit` with each character. False if `text` is not UTF-8.
template <class Visit>
bool for_each_character(std::string_view text, Visit visit) {
  namespace utf = boost::locale::utf;
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const utf::code_point code = utf::utf_traits<char>::decode(next, end);
    if (code == utf::illegal || code == utf::incomplete) return false;
    visit(code);
  }
  return true;
}

std::string with_single_spaces(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return c >= '\t' && c <= '\r'; }, ' ');
  std::erase_if(text, [](unsigned char c) { return c < ' ' || c == 0x7f; });
  text.erase(
      std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
      text.end());
  return std::string(trim(text));
}

}  // namespace

std::string normalized(std::string_view text) {
  return with_single_spaces(is_ascii(text) ? std::string(text) : unicode::as_seen(text));
}

std::string folded(std::string_view text) {
  return with_single_spaces(is_ascii(text) ? lower_case(text) : unicode::without_case(text));
}

std::string without_accents(std::string_view text) {
  return is_ascii(text) ? std::string(text) : unicode::without_marks(text);
}

std::string with_question_marks(std::string_view text) {
  std::string marked;
  for_each_character(text,
                     [&](auto code) { marked += code < 0x80 ? static_cast<char>(code) : '?'; });
  return marked;
}

std::string without_mojibake(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string bytes;
  bool is_latin_1 = true;
  for_each_character(text, [&](auto code) {
    is_latin_1 = is_latin_1 && code <= 0xff;
    bytes += static_cast<char>(code);
  });
  return is_latin_1 && for_each_character(bytes, [](auto) {}) ? bytes : std::string(text);
}

}  // namespace dlx::plan
