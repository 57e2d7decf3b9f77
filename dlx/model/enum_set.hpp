#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>

namespace dlx::detail {

/// A set of the values of an enumeration, which must be below 32.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }

  constexpr void add(Enum value) { bits_ |= bit(value); }
  [[nodiscard]] constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  [[nodiscard]] constexpr bool has_all(EnumSet other) const { return (other.bits_ & ~bits_) == 0; }
  [[nodiscard]] constexpr std::optional<Enum> first_not_in(EnumSet other) const {
    if (other.has_all(*this)) return std::nullopt;
    return static_cast<Enum>(std::countr_zero(bits_ & ~other.bits_));
  }

 private:
  static constexpr std::uint32_t bit(Enum value) { return 1U << static_cast<unsigned>(value); }

  std::uint32_t bits_ = 0;
};

}  // namespace dlx::detail
