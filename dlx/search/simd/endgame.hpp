#pragma once

#include "state/rows.hpp"

namespace dlx::detail {

/// Finds all covers under a node of a one-word packing without quotas, a generation at a time.
///
/// Depth first, such small nodes cost mostly mispredicted branches. Here each lane holds a node,
/// and nodes are sorted into lists without a branch: a whole vector is always written, and the list
/// grows by the lanes that belong there. The price is that it cannot pause, so it gives up when a
/// generation outgrows its room.
template <class Lanes>
class Endgame {
  using V = Vectors<Lanes>;
  using Vector = typename Lanes::Vector;

  static constexpr std::size_t room = 2048;
  static constexpr std::size_t list_size = 2 * room + 3 * Packing::padding;
  static constexpr std::size_t lists = 10;

 public:
  /// The packing's conflicts must all be made, in order.
  Endgame(const Packing& packing, WordBuffer& scratch)
      : rows_(packing.column(0)),
        items_(packing.items.size()),
        conflicts_(packing.conflict_rows.data()) {
    scratch.make_room(lists * list_size);
    Word* const base = scratch.data();
    nodes_ = {base, base + list_size};
    forcing_ = {base + 2 * list_size, base + 3 * list_size, base + 4 * list_size};
    branching_ = {base + 5 * list_size, base + 6 * list_size, base + 7 * list_size};
    covers_ = base + 8 * list_size;
    lost_ = base + 9 * list_size;
  }

  /// False if it gave up.
  bool run(Word live, Word taken, Word candidates) {
    *branching_.live = live;
    *branching_.taken = taken;
    *branching_.options = candidates;
    branching_.size = 1;
    while (branching_.size + forcing_.size != 0) {
      nodes_.size = 0;
      take_forced();
      if (!branch()) return false;
      node_count_ += nodes_.size;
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
    void add(unsigned lanes, Vector live_sets, Vector taken_sets) {
      V::store_unaligned(live + size, V::compress(live_sets, lanes));
      V::store_unaligned(taken + size, V::compress(taken_sets, lanes));
      size += bit_count(lanes);
    }
    void add(unsigned lanes, Vector live_sets, Vector taken_sets, Vector option_sets) {
      V::store_unaligned(options + size, V::compress(option_sets, lanes));
      add(lanes, live_sets, taken_sets);
    }

    Word* live = nullptr;
    Word* taken = nullptr;
    /// The options that are forced, or the candidates to branch on.
    Word* options = nullptr;
    std::size_t size = 0;
  };

  static unsigned first_lanes(std::size_t count) { return (1U << std::min(count, V::count)) - 1; }

  /// Fills `lost_` with the conflicts of each node's first option.
  void look_up(const List& list) const {
    Word* __restrict const lost = lost_;
    for (std::size_t n = 0; n < list.size; ++n) lost[n] = conflicts_[lowest_bit(list.options[n])];
  }

  /// Each pass takes one forced option of every node that has one left.
  void take_forced() {
    List from = forcing_;
    List to = nodes_;
    while (from.size != 0) {
      look_up(from);
      for (std::size_t n = 0, size = std::exchange(from.size, 0); n < size; n += V::count) {
        const Vector live = V::load(from.live + n) & ~V::load(lost_ + n);
        const Vector taken = V::load(from.taken + n);
        const Vector forced = V::load(from.options + n);
        const Vector rest = forced & (forced - 1);
        const unsigned consistent = first_lanes(size - n) & ~V::nonzero(taken & ~live);
        to.add(consistent & ~V::nonzero(rest), live, taken);
        from.add(consistent & V::nonzero(rest), live, taken, rest);
      }
    }
    nodes_.size = to.size;
  }

  /// Each pass makes one child of every node that has a candidate left.
  bool branch() {
    List from = branching_;
    List to = nodes_;
    while (from.size != 0) {
      if (to.size + from.size > room) return false;
      look_up(from);
      const std::size_t size = std::exchange(from.size, 0);
      for (std::size_t n = 0; n < size; n += V::count) {
        const Vector live = V::load(from.live + n);
        const Vector taken = V::load(from.taken + n);
        const Vector candidates = V::load(from.options + n);
        const Vector rest = candidates & (candidates - 1);
        V::store_unaligned(to.live + to.size + n, live & ~V::load(lost_ + n));
        V::store_unaligned(to.taken + to.size + n, taken | (candidates ^ rest));
        from.add(first_lanes(size - n) & V::nonzero(rest), live, taken, rest);
      }
      to.size += size;
    }
    nodes_.size = to.size;
    return true;
  }

  /// A node is a dead end, a cover, or has forced options, or must branch.
  void sort_out() {
    const List from = nodes_;
    List forcing{forcing_.live, forcing_.taken, forcing_.options};
    List branching{branching_.live, branching_.taken, branching_.options};
    std::size_t covers = cover_count_;
    for (std::size_t n = 0; n < from.size; n += V::count) {
      const Vector live = V::load(from.live + n);
      const Vector taken = V::load(from.taken + n);
      typename V::Scan scan;
#pragma GCC unroll 2
      for (std::size_t i = 0; i < items_; ++i) scan.add(live & rows_[i]);
      const Vector fresh = scan.only & ~taken;
      const unsigned alive = first_lanes(from.size - n) & ~V::nonzero(scan.dead());
      const unsigned open = V::nonzero(live ^ taken);
      V::store_unaligned(covers_ + covers, V::compress(taken, alive & ~open));
      covers += bit_count(alive & ~open);
      forcing.add(alive & V::nonzero(fresh), live, taken | fresh, fresh);
      branching.add(alive & open & ~V::nonzero(fresh), live, taken);
    }
    forcing_.size = forcing.size;
    branching_.size = branching.size;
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
        const Vector size = V::add_up(V::partial_counts(live & rows_[i]));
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
  List branching_;
  Word* covers_ = nullptr;
  Word* lost_ = nullptr;
  std::size_t cover_count_ = 0;
  std::uint64_t node_count_ = 0;
};

}  // namespace dlx::detail
