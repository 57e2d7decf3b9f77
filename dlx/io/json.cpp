// Written here, since a project that embeds the library need not have a JSON library.
#include <dlx/json.hpp>

#include <fmt/format.h>
#include <boost/locale/utf.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>

namespace dlx {
namespace {

/// Most readers of JSON hold numbers as doubles.
bool may_be_rounded(std::integral auto number) {
  constexpr std::int64_t most = (std::int64_t{1} << 53) - 1;
  return std::cmp_greater(number, most) || std::cmp_less(number, -most);
}

/// The value in strings, if a reader may round it.
std::optional<JsonObject::Value> exact_text(const JsonObject::Value& value) {
  if (const auto* const number = std::get_if<std::int64_t>(&value);
      number != nullptr && may_be_rounded(*number))
    return std::to_string(*number);
  if (const auto* const number = std::get_if<std::uint64_t>(&value);
      number != nullptr && may_be_rounded(*number))
    return std::to_string(*number);
  const auto* const numbers = std::get_if<std::vector<std::int64_t>>(&value);
  if (numbers == nullptr ||
      std::ranges::none_of(*numbers, [](auto number) { return may_be_rounded(number); }))
    return std::nullopt;
  std::vector<std::string> texts;
  for (const std::int64_t number : *numbers) texts.push_back(std::to_string(number));
  return texts;
}

struct JsonWriter {
  void operator()(std::nullptr_t /*null*/) const { json += "null"; }
  void operator()(bool truth) const { json += truth ? "true" : "false"; }
  void operator()(std::integral auto number) const { json += fmt::format_int(number).c_str(); }

  void operator()(double number) const {
    if (!std::isfinite(number)) return (*this)(nullptr);
    const std::string text = fmt::format("{}", number);
    json += text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
  }

  void operator()(std::string_view text) const {
    namespace utf = boost::locale::utf;
    json += '"';
    for (const char* at = text.data(); at != text.data() + text.size();) {
      const char* const start = at;
      utf::code_point code = utf::utf_traits<char>::decode(at, text.data() + text.size());
      if (!utf::is_valid_codepoint(code)) {
        code = 0xfffd;
        at = start + 1;
      }
      add_character(code);
    }
    json += '"';
  }

  template <class Element>
  void operator()(const std::vector<Element>& elements) const {
    json += '[';
    for (const Element& element : elements) {
      if (&element != &elements.front()) json += ',';
      if (layout == JsonObject::Layout::element_a_line) json += '\n';
      (*this)(element);
    }
    json += ']';
  }

  void add_character(std::uint32_t code) const {
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    if (code > 0xffff) {
      add_character(0xd7c0 + (code >> 10));
      add_character(0xdc00 + (code & 0x3ff));
    } else if (code >= ' ' && code < 0x7f && code != '"' && code != '\\') {
      json += static_cast<char>(code);
    } else if (const auto at = special.find(static_cast<char>(code));
               code < 0x7f && at != std::string_view::npos) {
      json += {'\\', std::string_view(R"("\bfnrt)")[at]};
    } else {
      json += fmt::format("\\u{:04x}", code);
    }
  }

  std::string& json;
  JsonObject::Layout layout;
};

}  // namespace

JsonObject& JsonObject::add(std::string_view key, const Value& value) {
  add_key(key);
  std::visit(JsonWriter{members_, layout_}, value);
  const auto exact = exact_text(value);
  return exact ? add(std::string(key) + "_exact", *exact) : *this;
}

JsonObject& JsonObject::add_rows(std::string_view key,
                                 const std::vector<std::vector<std::string>>& rows) {
  add_key(key);
  JsonWriter{members_, layout_}(rows);
  return *this;
}

void JsonObject::add_key(std::string_view key) {
  if (!members_.empty()) members_ += ',';
  JsonWriter{members_, layout_}(key);
  members_ += ':';
}

}  // namespace dlx
