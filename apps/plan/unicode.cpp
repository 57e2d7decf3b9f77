#include "plan/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <new>

namespace dlx::plan::unicode {
namespace {

std::string mapped(std::string_view text, int options, utf8proc_custom_func custom = nullptr) {
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                          &result, static_cast<utf8proc_option_t>(options), custom, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, std::free);
  if (size == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc();
  return size < 0 ? std::string(text) : std::string(result, result + size);
}

/// The library straightens single quotes, but not double ones, nor an accent typed for one.
utf8proc_int32_t straightened(utf8proc_int32_t code, void* /*data*/) {
  return code == U'“' || code == U'”' || code == U'„' ? '"' : code == U'´' ? '\'' : code;
}

utf8proc_int32_t unmarked(utf8proc_int32_t code, void* /*data*/) {
  constexpr utf8proc_int32_t end_of_cyrillic = 0x530;
  constexpr utf8proc_int32_t soft_hyphen = 0xAD;  // Which is then ignored.
  return code < end_of_cyrillic && utf8proc_category(code) == UTF8PROC_CATEGORY_MN ? soft_hyphen
                                                                                   : code;
}

constexpr int plainly = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_LUMP;

}  // namespace

std::string as_seen(std::string_view text) { return mapped(text, plainly, straightened); }

std::string without_case(std::string_view text) {
  return mapped(text, plainly | UTF8PROC_CASEFOLD, straightened);
}

std::string without_marks(std::string_view text) {
  return mapped(mapped(text, UTF8PROC_DECOMPOSE), UTF8PROC_IGNORE, unmarked);
}

}  // namespace dlx::plan::unicode
