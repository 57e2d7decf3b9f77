#pragma once

#include "core/bits.hpp"

#include <array>
#include <span>

namespace dlx::detail {

/// The bits that `mask` selects from one word of a row, and their place in a shorter row.
struct Excerpt {
  Word mask = 0;
  std::uint16_t from_word = 0;
  std::uint16_t to_word = 0;
  std::uint8_t shift = 0;
  /// Whether it reaches the end of that word. Any more bits go to the next.
  bool fills_word = false;
  /// Without `pext`: the bits that move down by 1, 2, 4, and so on.
  std::array<Word, 6> moves{};
};

/// The end of a bit-sliced run of `size` nodes: its last word and the next, for the first option.
struct RunEnd {
  std::size_t size;
  Word* last;
  Word* next;
};

/// The loops that move selected bits down together. They are apart from the kernels since some
/// processors with AVX2 take hundreds of cycles for `pext`.
struct Squeezer {
  /// Comes before `gather` and `row`.
  void (*prepare)(std::span<Excerpt> excerpts);
  /// Adds to `to[i]` the excerpt of `from[offsets[i]]`, and sets `rest[i]` if it overflows.
  void (*gather)(const Excerpt& excerpt, const Word* from, std::span<const Word> offsets, Word* to,
                 Word* rest);
  /// Writes all the excerpts of one row, and perhaps an empty word after them.
  void (*row)(std::span<const Excerpt> excerpts, const Word* from, Word* to);
  /// Appends to a run the `chosen` bits of every `step`th word of `from`.
  void (*append)(std::span<const Word> from, std::size_t step, Word chosen, RunEnd end);
};

extern const Squeezer squeezer_by_shifts;
extern const Squeezer squeezer_by_pext;

}  // namespace dlx::detail
