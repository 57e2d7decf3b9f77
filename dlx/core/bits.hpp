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
constexpr std::size_t highest_bit(Word word) {
  return word_bits - 1 - static_cast<std::size_t>(std::countl_zero(word));
}
constexpr std::size_t bit_count(Word word) { return static_cast<std::size_t>(std::popcount(word)); }

/// Always inlined, so that it gets the instructions of the kernel that calls it.
[[gnu::always_inline]] constexpr std::size_t count_common(const Word* a, const Word* b,
                                                          std::size_t words) {
  std::size_t count = 0;
  for (std::size_t w = 0; w < words; ++w) count += bit_count(a[w] & b[w]);
  return count;
}

/// Calls `visit` with each position that is set in `row`, in ascending order.
template <class Visit>
void for_each_bit(const Word* row, std::size_t words, Visit visit) {
  for (std::size_t w = 0; w < words; ++w) {
    for (Word rest = row[w]; rest != 0; rest &= rest - 1) visit(w * word_bits + lowest_bit(rest));
  }
}

}  // namespace dlx::detail
