#pragma once

#include "state/rows.hpp"

namespace dlx::detail {

/// Finds all covers under a node of a one-word packing without quotas, a generation at a time.
///
/// Depth first, such small nodes cost mostly mispredicted branches. Here each lane holds a node,
/// and nodes are sorted into lists by arithmetic: an entry is always written, and the list grows
/// by 0 or 1. The price is that it cannot pause, so it gives up when a generation outgrows its
/// room.
template <class Lanes>
class Endgame {
  using V = Vectors<Lanes>;
  using Vector = typename Lanes::Vector;

  static constexpr std::size_t room = 2048;
  static constexpr std::size_t list_size = 2 * room + 3 * Packing::padding;
  static constexpr std::size_t lists = 9;

 public:
  /// The packing's conflicts must all be made, in order.
  Endgame(const Packing& packing, WordBuffer& scratch)
      : rows_(packing.column(0)),
        items_(packing.items.size()),
        conflicts_(packing.conflict_rows.data()) {
    scratch.make_room(lists * list_size);
    Word* const base = scratch.data();
    nodes_ = {base, base + list_size, base + 2 * list_size};
    forcing_ = {base + 3 * list_size, base + 4 * list_size, base + 5 * list_size};
    branching_ = {base + 6 * list_size, base + 7 * list_size, nodes_.options};
    covers_ = base + 8 * list_size;
  }

  /// False if it gave up.
  bool run(Word live, Word taken, Word candidates) {
    branching_.put(0, live, taken, candidates);
    branching_.size = 1;
    while (branching_.size + forcing_.size != 0) {
      nodes_.size = 0;
      take_forced();
      if (!branch()) return false;
      node_count_ += nodes_.size;
      find_forced();
      sort_out();
      if (cover_count_ > room) return false;
      choose();
    }
    return true;
  }

  [[nodiscard]] std::uint64_t node_count() const { return node_count_; }
  [[nodiscard]] std::span<const Word> covers() const { return {covers_, cover_count_}; }

 private:
  struct List {
    void put(std::size_t index, Word live_set, Word taken_set, Word option_set) const {
      live[index] = live_set;
      taken[index] = taken_set;
      options[index] = option_set;
    }

    Word* live = nullptr;
    Word* taken = nullptr;
    /// The options that are forced, or the candidates to branch on.
    Word* options = nullptr;
    std::size_t size = 0;
  };

  /// Each pass takes one forced option of every node that has one left.
  void take_forced() {
    const List from = forcing_;
    const List to = nodes_;
    std::size_t made = 0;
    for (std::size_t size = from.size, kept = 0; size != 0; size = std::exchange(kept, 0)) {
      for (std::size_t n = 0; n < size; ++n) {
        const Word taken = from.taken[n];
        const Word live = from.live[n] & ~conflicts_[lowest_bit(from.options[n])];
        const Word rest = from.options[n] & (from.options[n] - 1);
        const std::size_t consistent = (taken & ~live) == 0;
        to.live[made] = live;
        to.taken[made] = taken;
        made += consistent & (rest == 0);
        from.put(kept, live, taken, rest);
        kept += consistent & (rest != 0);
      }
    }
    nodes_.size = made;
  }

  /// Each pass makes one child of every node that has a candidate left.
  bool branch() {
    const List from = branching_;
    const List to = nodes_;
    std::size_t made = to.size;
    for (std::size_t size = from.size, kept = 0; size != 0; size = std::exchange(kept, 0)) {
      if (made + size > room) return false;
      for (std::size_t n = 0; n < size; ++n) {
        const Word live = from.live[n];
        const Word taken = from.taken[n];
        const Word candidates = from.options[n];
        const Word rest = candidates & (candidates - 1);
        to.live[made] = live & ~conflicts_[lowest_bit(candidates)];
        to.taken[made++] = taken | (candidates ^ rest);
        from.put(kept, live, taken, rest);
        kept += rest != 0;
      }
    }
    nodes_.size = made;
    return true;
  }

  /// Gives each node its forced options, taken or not, and empties the live set of a dead end.
  void find_forced() const {
    for (std::size_t n = 0; n < nodes_.size; n += V::count) {
      const Vector live = V::load(nodes_.live + n);
      Vector empty{};
      Vector only{};
      for (std::size_t i = 0; i < items_; ++i) {
        const Vector options = live & rows_[i];
        empty |= V::is_zero(options);
        only |= options & V::is_zero(V::without_lowest_bit(options));
      }
      V::store(nodes_.live + n, live & ~empty);
      V::store(nodes_.options + n, only);
    }
  }

  void sort_out() {
    const List from = nodes_;
    const List forcing = forcing_;
    const List branching = branching_;
    std::size_t forcing_size = 0;
    std::size_t branching_size = 0;
    std::size_t covers = cover_count_;
    for (std::size_t n = 0; n < from.size; ++n) {
      const Word live = from.live[n];
      const Word taken = from.taken[n];
      const Word fresh = from.options[n] & live & ~taken;
      covers_[covers] = taken;
      covers += live == taken;
      forcing.put(forcing_size, live, taken | fresh, fresh);
      forcing_size += fresh != 0;
      branching.live[branching_size] = live;
      branching.taken[branching_size] = taken;
      branching_size += std::size_t{fresh == 0} & std::size_t{(live & ~taken) != 0};
    }
    forcing_.size = forcing_size;
    branching_.size = branching_size;
    cover_count_ = covers;
  }

  /// Gives each branching node the options of its first smallest item.
  void choose() const {
    const List list = branching_;
    for (std::size_t n = 0; n < list.size; n += V::count) {
      const Vector live = V::load(list.live + n);
      Vector index = Vector{} - (2 << V::rank_shift);
      Vector least = ~Vector{};
      for (std::size_t i = 0; i < items_; ++i, index += 1) {
        const Vector size = V::add_bytes(V::byte_counts(live & rows_[i]));
        least = V::lesser_rank(least, (size << V::rank_shift) + index);
      }
      V::store(list.options + n, least);
    }
    for (std::size_t n = 0; n < list.size; ++n) {
      list.options[n] = rows_[list.options[n] & V::rank_index] & list.live[n];
    }
  }

  const Word* rows_;
  std::size_t items_;
  const Word* conflicts_;
  List nodes_;
  List forcing_;
  /// Its `options` share memory with those of `nodes_`; the two are never needed at once.
  List branching_;
  Word* covers_ = nullptr;
  std::size_t cover_count_ = 0;
  std::uint64_t node_count_ = 0;
};

}  // namespace dlx::detail
