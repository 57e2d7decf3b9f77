#pragma once

#include "search/simd/sliced_covers.hpp"
#include "search/simd/slices.hpp"
#include "search/simd/stack.hpp"

namespace dlx::detail {

/// Finds all covers under a node without quotas, breadth first and bit-sliced: each option has a
/// vector with a bit for each of some hundreds of nodes, so one instruction serves them all and no
/// branch depends on any. It cannot pause, so it gives up when a generation outgrows its room.
template <class Lanes>
class SlicedSearch {
  using V = Slices<Lanes>;
  using Vector = typename Lanes::Vector;

 public:
  /// Fewer options do not repay the set-up, and more fall out of the first-level cache.
  static constexpr std::size_t min_options = 24;
  static constexpr std::size_t max_options = 512;

  /// `live` and `taken` are the node's sets, and no move is forced there.
  template <class PackingRows>
  SlicedSearch(PackingRows& rows, const Packing& packing, const Word* live, const Word* taken,
               SlicedMemory& memory)
      : memory_(memory), root_taken_(taken), words_(packing.words) {
    memory.positions.clear();
    memory.indices.resize(packing.size);
    for (std::size_t w = 0; w < words_; ++w) {
      for (Word rest = live[w] & ~taken[w]; rest != 0; rest &= rest - 1) {
        memory.indices[w * word_bits + lowest_bit(rest)] =
            static_cast<std::uint16_t>(memory.positions.size());
        memory.positions.push_back(w * word_bits + lowest_bit(rest));
      }
    }
    options_ = memory.positions.size();
    list_items(packing, live);
    memory.conflicts.clear();
    for (std::size_t option = 0; option < options_; ++option) {
      const Word* const conflicts = rows.conflicts(memory.positions[option]);
      Word* const row = memory.explained.data() + option * words_;
      for (std::size_t w = 0; w < words_; ++w) row[w] = conflicts[w] & ~row[w];
      if (add_entries(memory.conflicts, row, 1, live)) memory.conflicts.end_list(option);
    }
    memory.items.sort_by_length();
    memory.open_items.resize(memory.items.lists().size());
    memory.conflicts.sort_by_length();
    lay_out();
  }

  /// False if it gave up, as it also does past `node_limit`.
  bool run(SlicedCovers<Lanes>& covers, std::uint64_t node_limit) {
    for (std::size_t option = 0; option < options_; ++option) next_[option] = ~Vector{};
    next_size_ = 1;
    while (next_size_ != 0) {
      std::swap(current_, next_);
      const std::size_t size = std::exchange(next_size_, 0);
      for (std::size_t first = 0; first < size; first += V::block_nodes) {
        advance(current_ + first / V::block_nodes * options_, V::first_nodes(size - first), covers);
        ++blocks_;
        node_count_ += 2 * std::min(size - first, V::block_nodes);
        if (next_size_ > room || node_count_ > std::min<std::uint64_t>(node_limit, most_nodes) ||
            covers.is_full())
          return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::uint64_t node_count() const { return node_count_; }
  [[nodiscard]] Work work() const { return options_ * (200 + 25 * blocks_ + node_count_ / 96); }

 private:
  /// Two generations should stay in the second-level cache, and a run within a few milliseconds.
  static constexpr std::size_t room = 24576;
  static constexpr std::size_t most_nodes = 64 * room;
  /// Items are told apart by size up to this many options.
  static constexpr std::size_t sizes_told = 3;

  bool add_entries(IndexLists& lists, const Word* row, std::size_t step, const Word* live) const {
    bool added = false;
    for (std::size_t w = 0; w < words_; ++w) {
      for (Word rest = row[w * step] & live[w] & ~root_taken_[w]; rest != 0; rest &= rest - 1) {
        lists.add(memory_.indices[w * word_bits + lowest_bit(rest)]);
        added = true;
      }
    }
    return added;
  }

  void list_items(const Packing& packing, const Word* live) const {
    memory_.items.clear();
    memory_.explained.assign(options_ * words_, 0);
    for (std::size_t item = 0; item < packing.items.size(); ++item) {
      const Word* const row = packing.column(0) + item;
      if (!add_entries(memory_.items, row, packing.stride, live)) continue;
      memory_.items.end_list(item);
      for (const std::size_t option : memory_.items.entries(memory_.items.lists().back())) {
        for (std::size_t w = 0; w < words_; ++w)
          memory_.explained[option * words_ + w] |= row[w * packing.stride];
      }
    }
  }

  void lay_out() {
    const std::size_t generation = (room / V::block_nodes + 3) * options_;
    const std::size_t sizes = sizes_told * memory_.items.lists().size();
    memory_.vectors.make_room((2 * generation + 2 * options_ + sizes) * V::count);
    taken_ = reinterpret_cast<Vector*>(memory_.vectors.data());
    without_ = taken_ + options_;
    small_ = without_ + options_;
    current_ = small_ + sizes;
    next_ = current_ + generation;
  }

  /// Propagates in one block of nodes, and hands their children to the next generation.
  void advance(Vector* live, Vector open, SlicedCovers<Lanes>& covers) {
    for (std::size_t option = 0; option < options_; ++option) taken_[option] = Vector{};
    // The nodes of a block are cousins, so many items are settled in all of them and drop out.
    std::span<const IndexLists::List> items = memory_.items.lists();
    IndexLists::List* const open_items = memory_.open_items.data();
    // A node may branch before its forced moves run out, so the few slow ones are not waited for.
    for (int round = 1;; ++round) {
      Propagation found{open};
      std::size_t kept = 0;
      for (const IndexLists::List item : items) {
        open_items[kept] = item;
        kept += V::any(propagate(memory_.items.entries(item), live, found) & open) ? 1 : 0;
      }
      items = {open_items, kept};
      drop_conflicts(live, found);
      open = found.alive;
      if (round > 1 && 2 * V::size_of(found.unsettled & open) <= V::size_of(open)) break;
    }
    const Vector split = measure(items, live, open);
    // With one option left in each item, a node is a cover unless two of those conflict.
    Propagation found{open & ~split};
    if (!memory_.conflicts.lists().empty()) check_conflicts(live, found);
    covers.add(live, found.alive);
    branch(items, live, split);
    add_children(live, split);
    add_children(without_, split);
  }

  struct Propagation {
    Vector alive;
    /// The nodes where another round may find more.
    Vector unsettled{};
  };

  Vector propagate(std::span<const std::uint16_t> item, Vector* live, Propagation& found) const {
    switch (item.size()) {
      case 2:
        return propagate_at(item.first<2>(), live, found);
      case 3:
        return propagate_at(item.first<3>(), live, found);
      case 4:
        return propagate_at(item.first<4>(), live, found);
      case 5:
        return propagate_at(item.first<5>(), live, found);
      default:
        return propagate_at(item, live, found);
    }
  }

  /// Takes an item's only option, or drops its other options where one is taken. Later items see
  /// the result at once, which about halves the rounds. Returns the nodes where it had several
  /// options.
  template <std::size_t Size>
  Vector propagate_at(std::span<const std::uint16_t, Size> item, Vector* __restrict live,
                      Propagation& found) const {
    Vector* __restrict const taken = taken_;
    Vector once{};
    Vector twice{};
    Vector held{};
    Vector clash{};
    for (const std::size_t option : item) {
      twice |= once & live[option];
      once |= live[option];
      clash |= held & taken[option];
      held |= taken[option];
    }
    for (const std::size_t option : item) {
      const Vector was_live = live[option];
      const Vector was_taken = taken[option];
      taken[option] = was_taken | (was_live & ~twice);
      live[option] = was_taken | (was_live & ~held);
    }
    found.alive &= once & ~clash;
    found.unsettled |= held & twice;
    return twice;
  }

  [[nodiscard]] Vector any_of(const IndexLists::List& conflicts, const Vector* options) const {
    Vector nodes{};
    for (const std::size_t option : memory_.conflicts.entries(conflicts)) nodes |= options[option];
    return nodes;
  }

  void drop_conflicts(Vector* live, Propagation& found) const {
    for (const auto& list : memory_.conflicts.lists()) {
      const Vector lost = any_of(list, taken_) & live[list.label];
      found.alive &= ~(lost & taken_[list.label]);
      found.unsettled |= lost;
      live[list.label] &= ~lost;
    }
  }

  void check_conflicts(const Vector* live, Propagation& found) const {
    for (const auto& list : memory_.conflicts.lists())
      found.alive &= ~(any_of(list, live) & live[list.label]);
  }

  /// Fills `small_`, closes dead ends, and returns the open nodes where an item has several
  /// options.
  Vector measure(std::span<const IndexLists::List> items, const Vector* live, Vector& open) const {
    Vector alive = open;
    Vector splittable{};
    for (std::size_t i = 0; i < items.size(); ++i) {
      std::array<Vector, sizes_told + 1> more_than{};
      for (const std::size_t option : memory_.items.entries(items[i])) {
        for (std::size_t size = sizes_told; size > 0; --size)
          more_than[size] |= more_than[size - 1] & live[option];
        more_than[0] |= live[option];
      }
      alive &= more_than[0];
      splittable |= more_than[1];
      for (std::size_t size = 2; size <= sizes_told; ++size)
        small_[(size - 2) * items.size() + i] = more_than[1] & ~more_than[size];
      small_[(sizes_told - 1) * items.size() + i] = more_than[1];
    }
    open = alive;
    return splittable & alive;
  }

  /// Splits each of `nodes` on the first option of a smallest item: `live` keeps that option alone
  /// in the item, and `without_` keeps the others.
  void branch(std::span<const IndexLists::List> items, Vector* live, Vector nodes) const {
    for (std::size_t option = 0; option < options_; ++option) without_[option] = live[option];
    Vector waiting = nodes;
    for (const Vector* small = small_; V::any(waiting); small += items.size()) {
      for (std::size_t i = 0; i < items.size(); ++i) {
        const Vector here = waiting & small[i];
        if (!V::any(here)) continue;
        waiting &= ~here;
        Vector seen{};
        for (const std::size_t option : memory_.items.entries(items[i])) {
          const Vector present = live[option] & here;
          without_[option] &= ~present | seen;
          live[option] &= ~seen;
          seen |= present;
        }
      }
    }
  }

  [[nodiscard]] Word* next_word(std::size_t index) const {
    return reinterpret_cast<Word*>(next_ + index / V::count * options_) + index % V::count;
  }

  void add_children(const Vector* live, Vector nodes) {
    for (std::size_t lane = 0; lane < V::count; ++lane) {
      if (nodes[lane] == 0) continue;
      const std::size_t word = next_size_ / word_bits;
      V::append(live, options_, lane, nodes[lane],
                {next_size_, next_word(word), next_word(word + 1)});
      next_size_ += bit_count(nodes[lane]);
    }
  }

  SlicedMemory& memory_;
  const Word* root_taken_;
  std::size_t words_;
  std::size_t options_ = 0;

  /// A generation is a run of blocks, which hold the nodes where each option is live.
  Vector* current_ = nullptr;
  Vector* next_ = nullptr;
  std::size_t next_size_ = 0;
  /// By option, for the block at hand.
  Vector* taken_ = nullptr;
  Vector* without_ = nullptr;
  /// By size and item: the nodes where the item has several options, but no more than that.
  Vector* small_ = nullptr;

  std::uint64_t node_count_ = 0;
  std::uint64_t blocks_ = 0;
};

}  // namespace dlx::detail
