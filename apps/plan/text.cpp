#include "plan/text.hpp"

#include <dlx/fields.hpp>

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

namespace dlx::plan {
namespace {

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Text that is not UTF-8, as an argument may be, stays as it is.
std::string mapped(std::string_view text, int options, utf8proc_custom_func custom = nullptr) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map_custom(bytes_of(text), std::ssize(text), &result,
                                        static_cast<utf8proc_option_t>(options), custom, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, std::free);
  if (size == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc();
  return size < 0 ? std::string(text) : std::string(result, result + size);
}

/// Calls `visit` with each character and its bytes. False if `text` is not UTF-8.
template <class Visit>
bool for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    if (size < 0) return false;
    visit(code, text.substr(0, static_cast<std::size_t>(size)));
    text.remove_prefix(static_cast<std::size_t>(size));
  }
  return true;
}

/// The library straightens single quotes, but not double ones, nor an accent typed for one.
utf8proc_int32_t straightened(utf8proc_int32_t code, void* /*data*/) {
  return code == U'“' || code == U'”' || code == U'„' ? '"' : code == U'´' ? '\'' : code;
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

constexpr int as_seen = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_LUMP;

}  // namespace

std::string normalized(std::string_view text) {
  return with_single_spaces(is_ascii(text) ? std::string(text)
                                           : mapped(text, as_seen, straightened));
}

std::string folded(std::string_view text) {
  return with_single_spaces(
      is_ascii(text) ? lower_case(text) : mapped(text, as_seen | UTF8PROC_CASEFOLD, straightened));
}

std::string without_accents(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  constexpr utf8proc_int32_t end_of_cyrillic = 0x530;
  std::string bare;
  for_each_character(mapped(text, UTF8PROC_DECOMPOSE), [&](auto code, std::string_view bytes) {
    if (code >= end_of_cyrillic || utf8proc_category(code) != UTF8PROC_CATEGORY_MN) bare += bytes;
  });
  return bare;
}

std::string with_question_marks(std::string_view text) {
  std::string marked;
  for_each_character(text, [&](auto code, auto /*bytes*/) {
    marked += code < 0x80 ? static_cast<char>(code) : '?';
  });
  return marked;
}

std::string without_mojibake(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string bytes;
  bool is_latin_1 = true;
  for_each_character(text, [&](auto code, auto /*bytes*/) {
    is_latin_1 = is_latin_1 && code <= 0xff;
    bytes += static_cast<char>(code);
  });
  return is_latin_1 && for_each_character(bytes, [](auto, auto) {}) ? bytes : std::string(text);
}

}  // namespace dlx::plan
