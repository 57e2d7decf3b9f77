#pragma once

#include "core/search/simd/cost_filter.hpp"

namespace dlx::detail {

/// Counts the covers that a sliced search finds, and turns those that are wanted into rows of the
/// packing.
template <class Lanes>
class SlicedCovers {
  using V = Slices<Lanes>;
  using Vector = typename Lanes::Vector;

 public:
  /// `root_taken` is the set taken at the sliced search's root, and `above` lists all options taken
  /// so far.
  SlicedCovers(SimdStack& stack, const Packing& packing, const Word* root_taken,
               std::span<const OptionId> above)
      : memory_(stack.sliced_covers),
        squeezer_(*packing.squeezer),
        positions_(stack.sliced.positions),
        root_taken_(root_taken),
        words_(packing.words),
        keeps_rows_(stack.covers != nullptr),
        filter_(keeps_rows_ ? stack.covers->shortlist : Shortlist{}, above, packing, positions_,
                stack.cost_filter) {
    memory_.staged.make_room(positions_.size() * V::count);
  }

  void add(const Vector* block, Vector covers) {
    cover_count_ += V::size_of(covers);
    if (!keeps_rows_) return;
    const Vector kept = filter_.sift(block, covers);
    for (std::size_t lane = 0; lane < V::count; ++lane) {
      if (kept[lane] == 0) continue;
      const std::size_t word = row_count_ / word_bits;
      V::append(squeezer_, block, positions_.size(), lane, kept[lane],
                {row_count_, staged_word(word), staged_word(word + 1)});
      row_count_ += bit_count(kept[lane]);
      if (row_count_ / word_bits != word) store_rows(word);
    }
  }

  [[nodiscard]] bool is_full() const { return row_count_ > most_rows; }

  /// Valid until the next search.
  [[nodiscard]] WaitingCovers finish() const {
    if (row_count_ % word_bits != 0) store_rows(row_count_ / word_bits);
    return {cover_count_, {memory_.rows.data(), row_count_ * words_}};
  }

 private:
  static constexpr std::size_t most_rows = 200'000;

  /// Covers gather in two words an option, turn about, and are stored when one is full.
  [[nodiscard]] Word* staged_word(std::size_t index) const {
    return memory_.staged.data() + index % 2;
  }

  void store_rows(std::size_t word) const {
    memory_.rows.resize(std::max(memory_.rows.size(), (word + 1) * word_bits * words_));
    Word* const rows = memory_.rows.data() + word * word_bits * words_;
    for (std::size_t first = 0, option = 0; first < words_; first += V::count) {
      std::array<Vector, word_bits> squares{};
      const std::size_t last = std::min(words_, first + V::count);
      for (; option < positions_.size() && positions_[option] < last * word_bits; ++option) {
        const std::size_t position = positions_[option];
        squares[position % word_bits][position / word_bits - first] =
            staged_word(word)[option * V::count];
      }
      transpose(squares);
      for (std::size_t cover = 0; cover < word_bits; ++cover) {
        for (std::size_t w = first; w < last; ++w)
          rows[cover * words_ + w] = squares[cover][w - first] | root_taken_[w];
      }
    }
  }

  /// Mirrors each lane's 64 x 64 bits in the diagonal, by swapping ever smaller blocks.
  static void transpose(std::array<Vector, word_bits>& rows) {
    Word mask = 0xffffffff;
    for (std::size_t half = word_bits / 2; half != 0; half /= 2, mask ^= mask << half) {
      for (std::size_t row = 0; row < word_bits; row = (row + half + 1) & ~half) {
        const Vector swapped = ((rows[row] >> half) ^ rows[row + half]) & mask;
        rows[row] ^= swapped << half;
        rows[row + half] ^= swapped;
      }
    }
  }

  SlicedCoversMemory& memory_;
  const Squeezer& squeezer_;
  std::span<const std::size_t> positions_;
  const Word* root_taken_;
  std::size_t words_;
  bool keeps_rows_;
  CostFilter<Lanes> filter_;
  std::size_t cover_count_ = 0;
  std::size_t row_count_ = 0;
};

}  // namespace dlx::detail
