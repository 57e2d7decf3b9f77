// It is LZW whose dictionary starts empty: codes 0 and 1 bring a new character of 8 or 16 bits, and
// code 2 is the end. A code has as many bits as the next entry's number, the lowest first.
#include "read/lz_string.hpp"

#include <dlx/error.hpp>

#include <bit>
#include <vector>

namespace dlx::sudoku::detail {
namespace {

[[noreturn]] void throw_damaged() {
  throw Error("this link is damaged or cut short; copy all of it");
}

class BitReader {
 public:
  explicit BitReader(std::string_view text) : text_(text) {}

  std::size_t take(std::size_t count) {
    std::size_t value = 0;
    for (std::size_t place = 0; place < count; ++place, ++next_)
      value |= (sextet(next_ / 6) >> (5 - next_ % 6) & 1) << place;
    return value;
  }

 private:
  /// The last digit is a slash in base64 and a dash in a link.
  [[nodiscard]] std::size_t sextet(std::size_t index) const {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (index >= text_.size()) throw_damaged();
    const std::size_t value = digits.find(text_[index] == '-' ? '/' : text_[index]);
    if (value == std::string_view::npos) throw_damaged();
    return value;
  }

  std::string_view text_;
  std::size_t next_ = 0;
};

}  // namespace

std::string unpack_lz_string(std::string_view packed, std::size_t most) {
  enum Code : std::size_t { narrow, wide, end, first_entry };
  /// An entry is a part of the text so far.
  struct Part {
    std::size_t start = 0;
    std::size_t size = 0;
  };
  BitReader bits(packed);
  std::vector<Part> entries(first_entry);
  std::string text;
  for (Part last;;) {
    const std::size_t code = bits.take(std::bit_width(entries.size()));
    if (code == end) return text;
    const std::size_t start = text.size();
    if (code < end) {
      const std::size_t character = bits.take(code == wide ? 16 : 8);
      text += character < 0x80 ? static_cast<char>(character) : '?';
      entries.push_back({start, 1});
    }
    if (last.size > 0) entries.push_back({last.start, last.size + 1});
    if (code >= entries.size()) throw_damaged();
    // One character at a time, as the newest entry ends with the first of its own.
    for (std::size_t i = 0; code > end && i < entries[code].size; ++i)
      text += text[entries[code].start + i];
    if (text.size() > most) throw Error("this link holds too much text for a puzzle");
    last = {start, text.size() - start};
  }
}

}  // namespace dlx::sudoku::detail
