#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dlx {

/// A natural number of any size.
class BigCount {
 public:
  BigCount(std::uint64_t value = 0) : small_(value) {}
  /// Throws `Error` unless `decimal` is all digits.
  static BigCount parse(std::string_view decimal);
  /// Words are digits in base 2^64, least significant first.
  static BigCount from_words(std::span<const std::uint64_t> words);

  /// Without leading zeros, so 0 has none.
  [[nodiscard]] std::span<const std::uint64_t> words() const {
    return large_.empty() ? std::span(&small_, small_ != 0 ? 1 : 0) : std::span(large_);
  }
  [[nodiscard]] std::string to_string() const;
  /// Nothing if it is too large.
  [[nodiscard]] std::optional<std::uint64_t> to_uint64() const;

  BigCount& operator+=(const BigCount& other);
  BigCount& operator*=(const BigCount& other);
  /// Throws `Error` if `other` is the greater.
  BigCount& operator-=(const BigCount& other);
  /// Rounds down. Throws `Error` if `other` is 0.
  BigCount& operator/=(const BigCount& other);

  friend BigCount operator+(BigCount a, const BigCount& b) { return a += b; }
  friend BigCount operator*(BigCount a, const BigCount& b) { return a *= b; }
  friend bool operator==(const BigCount&, const BigCount&) = default;
  friend std::strong_ordering operator<=>(const BigCount& a, const BigCount& b);
  friend std::ostream& operator<<(std::ostream& out, const BigCount& count);

 private:
  void assign(std::vector<std::uint64_t> words);

  /// A number of one word is in `small_`, and any other in `large_`. The other is 0, or empty.
  std::uint64_t small_;
  std::vector<std::uint64_t> large_;
};

}  // namespace dlx
