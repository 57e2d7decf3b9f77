#pragma once

#include "core/rows.hpp"

namespace dlx::detail {

/// Finds all covers under a node of a narrow packing without quotas, a generation at a time.
///
/// Depth first, such small nodes cost mostly mispredicted branches. Here each lane holds a node,
/// and nodes are sorted into lists without a branch: a whole vector is always written, and the list
/// grows by the lanes that belong there. The price is that it cannot pause, so it gives up when a
/// generation outgrows its room.
template <class Lanes, std::size_t Width>
class Endgame {
  using V = Vectors<Lanes>;
  using Vector = typename Lanes::Vector;
  using Sets = LaneSets<Lanes, Width>;

  static constexpr std::size_t room = 2048;
  static constexpr std::size_t column_size = 2 * room + 3 * Packing::padding;
  static constexpr std::size_t columns = 10;

 public:
  /// `costs` weighs the size of each item, unless it is null.
  Endgame(Packing& packing, const Word* costs, WordBuffer& scratch)
      : conflicts_(Repacking<Lanes>::all_conflicts(packing)),
        rows_(packing.column(0)),
        stride_(packing.stride),
        items_(packing.items.size()),
        costs_(costs) {
    scratch.make_room(columns * Width * column_size);
    const auto column = [&](std::size_t n) {
      return Column{scratch.data() + n * Width * column_size};
    };
    nodes_ = {column(0), column(1)};
    forcing_ = {column(2), column(3), column(4)};
    branching_ = {column(5), column(6), column(7)};
    covers_ = column(8);
    lost_ = column(9);
  }

  /// False if it gave up.
  bool run(const Word* live, const Word* taken, const Word* candidates) {
    branching_.live.set(0, live);
    branching_.taken.set(0, taken);
    branching_.options.set(0, candidates);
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
  [[nodiscard]] std::size_t cover_count() const { return cover_count_; }
  /// One after another.
  [[nodiscard]] std::span<const Word> cover_rows() const {
    for (std::size_t i = 0; i < cover_count_ * Width; ++i)
      lost_.first[i] = covers_.word(i / Width, i % Width);
    return {lost_.first, cover_count_ * Width};
  }

 private:
  /// A set for each node of a list.
  struct Column {
    [[nodiscard]] Word& word(std::size_t node, std::size_t w) const {
      return first[w * column_size + node];
    }
    void set(std::size_t node, const Word* row) const {
      for (std::size_t w = 0; w < Width; ++w) word(node, w) = row[w];
    }
    [[nodiscard]] Sets load(std::size_t node) const {
      return Sets::make([&](std::size_t w) { return V::load(&word(node, w)); });
    }
    void store(std::size_t node, const Sets& sets) const {
      for (std::size_t w = 0; w < Width; ++w) V::store_unaligned(&word(node, w), sets.words[w]);
    }
    void store(std::size_t node, const Sets& sets, unsigned lanes) const {
      store(node, Sets::make([&](std::size_t w) { return V::compress(sets.words[w], lanes); }));
    }

    Word* first = nullptr;
  };

  struct List {
    void add(unsigned lanes, const Sets& live_sets, const Sets& taken_sets) {
      live.store(size, live_sets, lanes);
      taken.store(size, taken_sets, lanes);
      size += bit_count(lanes);
    }
    void add(unsigned lanes, const Sets& live_sets, const Sets& taken_sets, const Sets& some) {
      options.store(size, some, lanes);
      add(lanes, live_sets, taken_sets);
    }

    Column live{};
    Column taken{};
    /// The options that are forced, or the candidates to branch on.
    Column options{};
    std::size_t size = 0;
  };

  static unsigned first_lanes(std::size_t count) { return (1U << std::min(count, V::count)) - 1; }

  [[nodiscard]] Sets options_of(std::size_t item, const Sets& live) const {
    return Sets::make([&](std::size_t w) { return live.words[w] & rows_[w * stride_ + item]; });
  }

  /// Fills `lost_` with the conflicts of each node's first option.
  void look_up(List list) const {
    const Column lost = lost_;
    const Word* const conflicts = conflicts_;
    for (std::size_t n = 0; n < list.size; ++n) {
      std::size_t position = 0;
      for (std::size_t w = Width; w-- > 0;) {
        const Word word = list.options.word(n, w);
        position = lowest_bit(word) + (position & (0 - std::size_t{word == 0}));
      }
      for (std::size_t w = 0; w < Width; ++w)
        lost.word(n, w) = conflicts[w * Packing::narrow + position];
    }
  }

  /// Each pass takes one forced option of every node that has one left.
  void take_forced() {
    List from = forcing_;
    List to = nodes_;
    while (from.size != 0) {
      look_up(from);
      for (std::size_t n = 0, size = std::exchange(from.size, 0); n < size; n += V::count) {
        const Sets live = from.live.load(n) - lost_.load(n);
        const Sets taken = from.taken.load(n);
        const Sets rest = from.options.load(n).without_first();
        const unsigned consistent = first_lanes(size - n) & ~(taken - live).filled_lanes();
        to.add(consistent & ~rest.filled_lanes(), live, taken);
        from.add(consistent & rest.filled_lanes(), live, taken, rest);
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
        const Sets live = from.live.load(n);
        const Sets taken = from.taken.load(n);
        const Sets candidates = from.options.load(n);
        const Sets rest = candidates.without_first();
        to.live.store(to.size + n, live - lost_.load(n));
        to.taken.store(to.size + n, taken | (candidates - rest));
        from.add(first_lanes(size - n) & rest.filled_lanes(), live, taken, rest);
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
      const Sets live = from.live.load(n);
      const Sets taken = from.taken.load(n);
      Scan<Lanes, Width> scan;
#pragma GCC unroll 2
      for (std::size_t i = 0; i < items_; ++i) scan.add(options_of(i, live));
      const Sets fresh = scan.only - taken;
      const unsigned alive = first_lanes(from.size - n) & ~V::nonzero(scan.dead());
      const unsigned open = (live - taken).filled_lanes();
      covers_.store(covers, taken, alive & ~open);
      covers += bit_count(alive & ~open);
      forcing.add(alive & fresh.filled_lanes(), live, taken | fresh, fresh);
      branching.add(alive & open & ~fresh.filled_lanes(), live, taken);
    }
    forcing_.size = forcing.size;
    branching_.size = branching.size;
    cover_count_ = covers;
  }

  /// Gives each branching node the options of its first smallest item, or its cheapest.
  void choose() const {
    const List list = branching_;
    for (std::size_t n = 0; n < list.size; n += V::count) {
      const Sets live = list.live.load(n);
      Vector index{};
      Vector least = ~Vector{};
      for (std::size_t i = 0; i < items_; ++i, index += 1) {
        const Vector size = options_of(i, live).sizes();
        least = V::lesser_rank(least, costs_ != nullptr ? V::rank(size, Vector{} + costs_[i], index)
                                                        : V::rank(size, index));
      }
      V::store(&list.options.word(n, 0), least);
    }
    for (std::size_t n = 0; n < list.size; ++n) {
      const Word* const row = rows_ + (list.options.word(n, 0) & V::rank_index);
      for (std::size_t w = 0; w < Width; ++w)
        list.options.word(n, w) = row[w * stride_] & list.live.word(n, w);
    }
  }

  const Word* conflicts_;
  const Word* rows_;
  std::size_t stride_;
  std::size_t items_;
  const Word* costs_;
  List nodes_;
  List forcing_;
  List branching_;
  Column covers_;
  Column lost_;
  std::size_t cover_count_ = 0;
  std::uint64_t node_count_ = 0;
};

}  // namespace dlx::detail
