// The worker has these, from the browser's own tables: see src/unicode.ts.
#include "plan/unicode.hpp"

#include <emscripten/em_js.h>

#include <cstdlib>
#include <memory>

// NOLINTBEGIN: this is JavaScript.
// clang-format off
EM_JS_DEPS(dlx_strings, "$UTF8ToString,$stringToNewUTF8")
EM_JS(char*, dlx_map_text, (const char* name, const char* text, std::size_t size), {
  return stringToNewUTF8(Module["unicode"][UTF8ToString(name)](UTF8ToString(text, size)));
})
// clang-format on
// NOLINTEND

namespace dlx::plan::unicode {
namespace {

std::string mapped(const char* name, std::string_view text) {
  const std::unique_ptr<char, decltype(&std::free)> result(
      dlx_map_text(name, text.data(), text.size()), std::free);
  return result.get();
}

}  // namespace

std::string as_seen(std::string_view text) { return mapped("asSeen", text); }
std::string without_case(std::string_view text) { return mapped("withoutCase", text); }
std::string without_marks(std::string_view text) { return mapped("withoutMarks", text); }

}  // namespace dlx::plan::unicode
