#pragma once

#include "core/squeezer.hpp"

namespace dlx::detail {

/// `Method` has `prepare(excerpt)`, and `squeeze(word, excerpt)` for the bits of the mask.
template <class Method>
struct SqueezeLoops {
  static void prepare(std::span<Excerpt> excerpts) {
    for (Excerpt& excerpt : excerpts) Method::prepare(excerpt);
  }

  static void gather(const Excerpt& excerpt, const Word* from, std::span<const Word> offsets,
                     Word* __restrict to, Word* __restrict rest) {
    const std::size_t size = offsets.size();
    if (excerpt.shift + bit_count(excerpt.mask) <= word_bits) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < size; ++i)
        to[i] |= Method::squeeze(from[offsets[i]], excerpt) << excerpt.shift;
      return;
    }
    for (std::size_t i = 0; i < size; ++i) {
      const Word bits = Method::squeeze(from[offsets[i]], excerpt);
      to[i] |= bits << excerpt.shift;
      rest[i] = bits >> (word_bits - excerpt.shift);
    }
  }

  static void row(std::span<const Excerpt> excerpts, const Word* from, Word* to) {
    Word word = 0;
    for (const Excerpt& excerpt : excerpts) {
      const Word bits = Method::squeeze(from[excerpt.from_word], excerpt);
      word |= bits << excerpt.shift;
      if (!excerpt.fills_word) continue;
      *to++ = word;
      word = bits >> 1 >> (word_bits - 1 - excerpt.shift);  // A shift by 64 is undefined.
    }
    *to = word;
  }

  static void append(std::span<const Word> from, std::size_t step, Word chosen, RunEnd end) {
    Excerpt excerpt{.mask = chosen};
    Method::prepare(excerpt);
    const std::size_t shift = end.size % word_bits;
    const Word earlier = bit(shift) - 1;
    const std::size_t size = from.size();
    if (shift + bit_count(chosen) <= word_bits) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < size; i += step)
        end.last[i] = (end.last[i] & earlier) | Method::squeeze(from[i], excerpt) << shift;
      return;
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < size; i += step) {
      const Word turned = std::rotl(Method::squeeze(from[i], excerpt), static_cast<int>(shift));
      end.last[i] = (end.last[i] & earlier) | (turned & ~earlier);
      end.next[i] = turned;
    }
  }

  static constexpr Squeezer squeezer{prepare, gather, row, append};
};

}  // namespace dlx::detail
