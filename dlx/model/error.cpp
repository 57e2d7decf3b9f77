#include <dlx/error.hpp>

#include <fmt/format.h>

namespace dlx {

namespace {

std::string place_of(std::string_view file, std::size_t line) {
  return printable(file) + (line == 0 ? ": " : fmt::format(":{}: ", line));
}

}  // namespace

Error::Error(std::string_view file, std::size_t line, std::string_view cause)
    : std::runtime_error(place_of(file, line).append(cause)),
      file_(std::make_shared<const std::string>(file)),
      line_(line),
      cause_at_(place_of(file, line).size()) {}

std::string_view Error::file() const { return file_ ? *file_ : std::string_view(); }

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const auto next = i + 1 < text.size() ? static_cast<unsigned char>(text[i + 1]) : 0U;
    if (byte < 0x20 || byte == 0x7f) {
      shown += fmt::format("\\x{:02x}", byte);
    } else if (byte == 0xc2 && next >= 0x80 && next < 0xa0) {  // U+0080 to U+009F are controls too
      shown += fmt::format("\\u{:04x}", next);
      ++i;
    } else if (byte == 0xef &&
               (text.substr(i + 1, 2) == "\xbf\xbe" || text.substr(i + 1, 2) == "\xbf\xbf")) {
      shown += text[i + 2] == '\xbe' ? "\\ufffe" : "\\uffff";  // XML has no place for these.
      i += 2;
    } else {
      shown += text[i];
    }
  }
  return shown;
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  if (text.size() <= longest) return fmt::format("'{}'", printable(text));
  std::size_t cut = longest;
  while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xc0) == 0x80) --cut;
  return fmt::format("'{}...'", printable(text.substr(0, cut)));
}

}  // namespace dlx
