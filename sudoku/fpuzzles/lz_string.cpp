// It is LZW whose dictionary starts empty: codes 0 and 1 bring a new character of 8 or 16 bits, and
// code 2 is the end. A code has as many bits as the next entry's number, the lowest first.
#include "fpuzzles/lz_string.hpp"

#include <dlx/error.hpp>

#include <fmt/format.h>

#include <bit>
#include <map>
#include <vector>

namespace dlx::sudoku::detail {
namespace {

enum Code : std::size_t { narrow, wide, end, first_entry };

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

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
    if (index >= text_.size()) throw_damaged();
    const std::size_t value = base64_digits.find(text_[index] == '-' ? '/' : text_[index]);
    if (value == std::string_view::npos) throw_damaged();
    return value;
  }

  std::string_view text_;
  std::size_t next_ = 0;
};

class BitWriter {
 public:
  void put(std::size_t value, std::size_t count) {
    for (; count > 0; --count, value >>= 1, ++bits_) {
      if (bits_ % 6 == 0) sextets_.push_back(0);
      sextets_.back() |= (value & 1) << (5 - bits_ % 6);
    }
  }

  [[nodiscard]] std::string text() const {
    std::string text;
    for (const std::size_t sextet : sextets_) text += base64_digits[sextet];
    // Readers look ahead by a digit.
    return text + 'A';
  }

 private:
  std::vector<std::size_t> sextets_;
  std::size_t bits_ = 0;
};

/// In JSON, what is not ASCII can stand only in a string, where an escape means the same.
std::string with_escapes(std::u16string_view json) {
  const auto is_half = [&](std::size_t at, int first_code) {
    return at < json.size() && (json[at] & 0xFC00) == first_code;
  };
  std::string text;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const bool is_torn = is_half(at, 0xD800) ? !is_half(at + 1, 0xDC00)
                                             : is_half(at, 0xDC00) && !is_half(at - 1, 0xD800);
    text += json[at] < 0x80 ? std::string(1, static_cast<char>(json[at]))
                            : fmt::format("\\u{:04x}", is_torn ? 0xFFFD : int{json[at]});
  }
  return text;
}

}  // namespace

std::string pack_lz_string(std::string_view ascii) {
  BitWriter bits;
  std::map<std::string_view, std::size_t> codes;
  // The reader adds an entry for the last part and one more character only after the next code.
  std::size_t entries = first_entry;
  std::string_view pending;
  for (std::size_t start = 0, size = 1; start < ascii.size(); start += size) {
    const std::size_t width = std::bit_width(entries);
    const bool is_new = !codes.contains(ascii.substr(start, 1));
    if (is_new) codes.emplace(ascii.substr(start, 1), entries++);
    if (!pending.empty()) codes.emplace(pending, entries++);
    for (size = 1;
         !is_new && start + size < ascii.size() && codes.contains(ascii.substr(start, size + 1));)
      ++size;
    bits.put(is_new ? narrow : codes[ascii.substr(start, size)], width);
    if (is_new) bits.put(static_cast<unsigned char>(ascii[start]), 8);
    pending = ascii.substr(start, size + 1);
  }
  bits.put(end, std::bit_width(entries));
  return bits.text();
}

std::string unpack_lz_string(std::string_view packed, std::size_t most) {
  /// An entry is a part of the text so far.
  struct Part {
    std::size_t start = 0;
    std::size_t size = 0;
  };
  BitReader bits(packed);
  std::vector<Part> entries(first_entry);
  std::u16string text;
  for (Part last;;) {
    const std::size_t code = bits.take(std::bit_width(entries.size()));
    if (code == end) return with_escapes(text);
    const std::size_t start = text.size();
    if (code < end) {
      text += static_cast<char16_t>(bits.take(code == wide ? 16 : 8));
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
