#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

// Arithmetic on natural numbers that lie in someone else's memory, least significant digit first.
namespace dlx::detail {

using Digit = std::uint64_t;

/// Without leading zeros.
inline std::span<const Digit> trimmed(std::span<const Digit> number) {
  while (!number.empty() && number.back() == 0) number = number.first(number.size() - 1);
  return number;
}

/// `amount` is no longer than `sum`. Returns the carry out of the last digit.
inline bool add_digits(std::span<Digit> sum, std::span<const Digit> amount) {
  bool carry = false;
  std::size_t place = 0;
  for (; place < amount.size(); ++place) {
    Digit digit = 0;
    const bool first = __builtin_add_overflow(sum[place], amount[place], &digit);
    carry = __builtin_add_overflow(digit, Digit{carry}, &sum[place]) || first;
  }
  for (; carry && place < sum.size(); ++place) carry = ++sum[place] == 0;
  return carry;
}

/// The low and the high digit of `a * b + c + d`.
inline std::pair<Digit, Digit> multiply_add(Digit a, Digit b, Digit c, Digit d) {
#ifdef __SIZEOF_INT128__
  __extension__ using Wide = unsigned __int128;
  const Wide result = Wide{a} * b + c + d;
  return {static_cast<Digit>(result), static_cast<Digit>(result >> 64)};
#else
  constexpr Digit half = 0xffffffff;
  const Digit low = (a & half) * (b & half) + (c & half) + (d & half);
  const Digit first = (a >> 32) * (b & half) + (c >> 32) + (low >> 32);
  const Digit second = (a & half) * (b >> 32) + (d >> 32) + (first & half);
  return {second << 32 | (low & half), (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32)};
#endif
}

/// `product` is as long as both factors together, and apart from them.
inline void multiply_digits(std::span<Digit> product, std::span<const Digit> a,
                            std::span<const Digit> b) {
  if (a.size() < b.size()) std::swap(a, b);
  std::ranges::fill(product, 0);
  for (std::size_t j = 0; j < b.size(); ++j) {
    Digit carry = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
      const auto [low, high] = multiply_add(a[i], b[j], product[i + j], carry);
      product[i + j] = low;
      carry = high;
    }
    product[a.size() + j] = carry;
  }
}

/// Rounds down.
inline void divide_digits(std::span<Digit> number, std::uint32_t divisor) {
  Digit rest = 0;
  for (std::size_t place = number.size(); place-- > 0;) {
    const Digit high = rest << 32 | number[place] >> 32;
    const Digit low = (high % divisor) << 32 | (number[place] & 0xffffffff);
    number[place] = (high / divisor) << 32 | low / divisor;
    rest = low % divisor;
  }
}

}  // namespace dlx::detail
