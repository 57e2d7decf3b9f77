#pragma once

#include "core/bits.hpp"
#include "core/incidence.hpp"
#include "model/lists.hpp"

#include <vector>

namespace dlx::detail {

constexpr Word without_first(Word options) { return options & (options - 1); }

/// Holds the live options of each primary item in a word, its *chunk*. A *wide* item has several in
/// a row. Above its options a chunk has a flag, a countdown and another flag. So one subtraction
/// removes an option, and one comparison says whether the item has become worth a look.
class ItemTable {
 public:
  using Index = Incidence::Index;
  static constexpr std::size_t options_a_chunk = 55;
  static constexpr Word to_revise = bit(options_a_chunk);
  static constexpr Word option_bits = to_revise - 1;
  static constexpr Word tick = to_revise << 1;
  /// A chunk is below this if its countdown is over and it is not yet flagged as `changed`.
  static constexpr Word due = 64 * tick;
  static constexpr Word changed = 128 * tick;
  /// With more options than this, and than half of those it began with, an item seldom rules any
  /// others out.
  static constexpr std::size_t few = 4;

  /// An option's place in one of its items.
  struct Slot {
    Word removal = 0;
    Index chunk = 0;
  };
  struct Chunks {
    Index first = 0;
    Index end = 0;
  };

  explicit ItemTable(const Incidence& incidence);

  /// The chunks with every option live.
  [[nodiscard]] const std::vector<Word>& full() const { return full_; }
  [[nodiscard]] std::span<const Slot> slots(std::size_t option) const { return slots_[option]; }
  [[nodiscard]] bool is_wide(std::size_t chunk) const {
    return items_[chunk].end - items_[chunk].first > 1;
  }
  /// Of some of a chunk's options. If there is none, it is one past the last option of all.
  [[nodiscard]] Index first_of(std::size_t chunk, Word options) const {
    return options_[chunk * word_bits + lowest_bit(options | to_revise)];
  }
  /// Calls `visit` with the live options of the item that has `chunk`, while it returns true.
  template <class Visit>
  bool all_options(const std::vector<Word>& chunks, std::size_t chunk, Visit visit) const {
    for (Index each = items_[chunk].first; each < items_[chunk].end; ++each) {
      for (Word rest = chunks[each] & option_bits; rest != 0; rest = without_first(rest)) {
        if (!visit(first_of(each, rest))) return false;
      }
    }
    return true;
  }

 private:
  std::vector<Word> full_;
  /// By chunk: all those of its item, and from `word_bits` times its number, its options.
  std::vector<Chunks> items_;
  std::vector<std::uint16_t> options_;
  Lists<Slot> slots_;
};

}  // namespace dlx::detail
