#pragma once

#include "core/squeezer.hpp"
#include "core/subproblem.hpp"
#include "core/sums.hpp"
#include "core/word_buffer.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace dlx::detail {

class Clashes;

/// A subproblem as bit rows over its own options, which are numbered afresh by *position*.
///
/// It does not change during search. A node is two sets of positions: `live`, and within it
/// `taken`. A taken option stays live, so a covered item has exactly one live option, and an item
/// with none is a dead end whether or not it was covered. Secondary items and colors have no rows:
/// all they do is in the conflicts.
struct Packing {
  /// Item numbers and sizes are compared in 16 bits each.
  static constexpr std::size_t max_size = 65'000;
  /// `stride` is a multiple of this, the lanes of the widest kernel.
  static constexpr std::size_t padding = 8;
  /// The most options that an endgame takes.
  static constexpr std::size_t narrow = 2 * word_bits;

  /// Makes room to list any of the options of `wider`.
  void make_room_within(const Packing& wider);
  /// Sizes the arrays for the `size`, `items` and `quotas` now listed, with empty rows.
  void allocate();
  /// Repeats the last item to the end of the stride, where it changes no outcome.
  void pad();

  /// Word `w` of every item's row. Items run across, so that a vector holds several.
  [[nodiscard]] Word* column(std::size_t w) const { return rows.data() + w * stride; }
  [[nodiscard]] Word* quota_row(std::size_t quota) const { return column(words) + quota * words; }
  [[nodiscard]] std::span<const Excerpt> excerpts() const {
    return {excerpt_room.data(), excerpt_count};
  }

  std::size_t words = 0;
  std::size_t stride = 0;
  std::size_t size = 0;
  /// The input number at each position, and padding to the end of the last word.
  std::vector<OptionId> options;
  /// The input numbers of the items that are wanted exactly once.
  std::vector<ItemId> items;
  /// The other primary items, without weights and with.
  std::vector<Demand> quotas;
  Sums sums;
  WordBuffer rows;

  /// For each position, the row of the other options that cannot share a cover with it, or null
  /// until that is first needed. The rows fill `conflict_rows` in the order they are made.
  std::vector<const Word*> conflicts;
  WordBuffer conflict_rows;
  std::size_t conflicts_made = 0;
  /// The same at once, for an endgame: word 0 of each position's row, and then word 1.
  std::array<Word, narrow * narrow / word_bits> conflict_columns{};
  bool has_conflict_columns = false;

  /// Conflicts come from `clashes` in the first packing. A later one squeezes its parent's.
  Clashes* clashes = nullptr;
  Packing* parent = nullptr;
  const Squeezer* squeezer = nullptr;
  /// The parent's position for each of these, and the same as parts of the parent's words.
  std::vector<std::uint32_t> origins;
  std::vector<Excerpt> excerpt_room;
  std::size_t excerpt_count = 0;
};

}  // namespace dlx::detail
