#pragma once

#include "core/clashes.hpp"
#include "core/packing.hpp"
#include "core/vectors.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace dlx::detail {

/// Makes a packing of some of another's options, and its conflicts as they are needed.
template <class Lanes>
class Repacking {
 public:
  /// Makes `child` the subproblem of the options that are live and not taken. `sizes` has the live
  /// options of each item, and is overwritten.
  static void run(Packing& parent, const Word* live, const Word* taken, Word* sizes,
                  Packing& child) {
    child.parent = &parent;
    child.squeezer = parent.squeezer;
    list_options(live, taken, child);
    list_excerpts(live, taken, child);
    const std::span<const Word> open_items = list_items(sizes, child);
    list_quotas(live, taken, child);
    child.sums.narrow(parent.sums, live, taken, parent.words);
    child.allocate();
    for (const Excerpt& excerpt : child.excerpts()) {
      child.squeezer->gather(excerpt, parent.column(excerpt.from_word), open_items,
                             child.column(excerpt.to_word), child.column(excerpt.to_word + 1));
    }
    for (std::size_t q = 0, kept = 0; kept < child.quotas.size(); ++q) {
      if (parent.quotas[q].item == child.quotas[kept].item)
        child.squeezer->row(child.excerpts(), parent.quota_row(q), child.quota_row(kept++));
    }
    child.pad();
  }

  static const Word* conflicts(Packing& packing, std::size_t position) {
    const Word* row = packing.conflicts[position];
    return row != nullptr ? row : make_conflicts(packing, position);
  }

  /// All the conflicts of a narrow packing, as its `conflict_columns`.
  static const Word* all_conflicts(Packing& packing) {
    Word* const columns = packing.conflict_columns.data();
    if (std::exchange(packing.has_conflict_columns, true)) return columns;
    if (packing.parent == nullptr) {
      for (std::size_t position = 0; position < packing.size; ++position) {
        for (std::size_t w = 0; w < packing.words; ++w)
          columns[w * Packing::narrow + position] = conflicts(packing, position)[w];
      }
      return columns;
    }
    const Word* const first = packing.parent->conflict_rows.data();
    std::array<Word, Packing::narrow> offsets;  // NOLINT(*-member-init): it is filled before use.
    for (std::size_t position = 0; position < packing.size; ++position) {
      offsets[position] =
          static_cast<Word>(conflicts(*packing.parent, packing.origins[position]) - first);
    }
    std::fill_n(columns, packing.words * Packing::narrow, 0);
    for (const Excerpt& excerpt : packing.excerpts()) {
      Word* const column = columns + excerpt.to_word * Packing::narrow;
      packing.squeezer->gather(excerpt, first + excerpt.from_word, {offsets.data(), packing.size},
                               column, column + Packing::narrow);
    }
    return columns;
  }

 private:
  static void list_options(const Word* live, const Word* taken, Packing& child) {
    static constexpr auto ascending = [] {
      std::array<std::uint32_t, word_bits> numbers{};
      for (std::uint32_t number = 0; number < word_bits; ++number) numbers[number] = number;
      return numbers;
    }();
    const Packing& parent = *child.parent;
    child.make_room_within(parent);
    std::uint32_t* origin = child.origins.data();
    OptionId* option = child.options.data();
    for (std::uint32_t w = 0; w < parent.words; ++w) {
      const Word kept = live[w] & ~taken[w];
      origin = Lanes::select(ascending.data(), w * word_bits, kept, origin);
      option = Lanes::select(parent.options.data() + w * word_bits, 0, kept, option);
    }
    child.size = static_cast<std::size_t>(origin - child.origins.data());
  }

  static void list_excerpts(const Word* live, const Word* taken, Packing& child) {
    Excerpt* next = child.excerpt_room.data();
    for (std::size_t w = 0, filled = 0, words = child.parent->words; w < words; ++w) {
      const Word kept = live[w] & ~taken[w];
      next->mask = kept;
      next->from_word = static_cast<std::uint16_t>(w);
      next->to_word = static_cast<std::uint16_t>(filled / word_bits);
      next->shift = filled % word_bits;
      next->fills_word = filled % word_bits + bit_count(kept) >= word_bits;
      filled += bit_count(kept);
      next += kept != 0 ? 1 : 0;
    }
    child.excerpt_count = static_cast<std::size_t>(next - child.excerpt_room.data());
    child.squeezer->prepare({child.excerpt_room.data(), next});
  }

  /// Returns the parent's indices of the items that are not covered.
  static std::span<const Word> list_items(Word* sizes, Packing& child) {
    const std::span<const ItemId> items = child.parent->items;
    child.items.resize(items.size());
    Word* const indices = sizes;  // Overwritten from the front, behind the reading.
    ItemId* const open_items = child.items.data();
    std::size_t open = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const bool is_open = sizes[i] > 1;
      indices[open] = i;
      open_items[open] = items[i];
      open += is_open ? 1 : 0;
    }
    child.items.resize(open);
    return {indices, open};
  }

  static void list_quotas(const Word* live, const Word* taken, Packing& child) {
    const Packing& parent = *child.parent;
    child.quotas.clear();
    for (std::size_t q = 0; q < parent.quotas.size(); ++q) {
      const std::size_t held = count_common(parent.quota_row(q), taken, parent.words);
      if (count_common(parent.quota_row(q), live, parent.words) > held)
        child.quotas.push_back(parent.quotas[q].after(held));
    }
  }

  // The recursion is as deep as there are packings, and each is at most two thirds of the last.
  [[gnu::noinline]] static const Word* make_conflicts(Packing& packing, std::size_t position) {
    Word* const row = packing.conflict_rows.data() + packing.conflicts_made++ * packing.words;
    if (packing.parent == nullptr) {
      packing.clashes->write_conflicts(packing, position, row);
    } else {
      const Word* const wider = conflicts(*packing.parent, packing.origins[position]);
      packing.squeezer->row(packing.excerpts(), wider, row);
    }
    return packing.conflicts[position] = row;
  }
};

}  // namespace dlx::detail
