#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace dlx::detail {

/// A set of options is a row of words: option `n` is bit `n % 64` of word `n / 64`.
using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

constexpr std::size_t words_for(std::size_t bits) { return (bits + word_bits - 1) / word_bits; }
constexpr Word bit(std::size_t position) { return Word{1} << (position % word_bits); }
constexpr std::size_t lowest_bit(Word word) {
  return static_cast<std::size_t>(std::countr_zero(word));
}
constexpr std::size_t bit_count(Word word) { return static_cast<std::size_t>(std::popcount(word)); }

/// For counting bits by table: byte `n` of these two words is the number of bits set in `n`.
inline constexpr Word counts_of_0_to_7 = 0x0302020102010100;
inline constexpr Word counts_of_8_to_15 = 0x0403030203020201;
inline constexpr Word low_nibbles = 0x0f0f0f0f0f0f0f0f;

/// Calls `visit` with each position that is set in `row`, in ascending order.
template <class Visit>
void for_each_bit(const Word* row, std::size_t words, Visit visit) {
  for (std::size_t w = 0; w < words; ++w) {
    for (Word rest = row[w]; rest != 0; rest &= rest - 1) visit(w * word_bits + lowest_bit(rest));
  }
}

}  // namespace dlx::detail
