#pragma once

#include "core/search/simd/sliced_branching.hpp"
#include "core/search/simd/sliced_covers.hpp"

namespace dlx::detail {

/// Finds all covers under a node, breadth first and bit-sliced: each option has a vector with a bit
/// for each of some hundreds of nodes, so one instruction serves them all and no branch depends on
/// any. It cannot pause, so it gives up when a generation outgrows its room.
template <class Lanes>
class SlicedSearch {
  using V = Slices<Lanes>;
  using Vector = typename Lanes::Vector;
  using Propagation = detail::Propagation<Lanes>;
  using List = IndexLists::List;

 public:
  /// Fewer options do not repay the set-up, and more fall out of the first-level cache.
  static constexpr std::size_t min_options = 24;
  static constexpr std::size_t max_options = 512;

  SlicedSearch(SlicedMemory& memory, const Squeezer& squeezer, SlicedCovers<Lanes>& covers)
      : memory_(memory),
        quotas_(memory),
        squeezer_(squeezer),
        covers_(covers),
        options_(memory.positions.size()),
        block_size_(memory.block_size()) {
    // Fresh pages cost as much as a small search, so the memory seldom moves and fills from its
    // start.
    const std::size_t blocks = 2 * (room / V::block_nodes + 4) + 3;
    const std::size_t scratch = SlicedBranching<Lanes>::scratch_size(memory);
    memory.vectors.make_room(std::max(blocks * block_size_ + scratch, blocks * max_options) *
                             V::count);
    taken_ = reinterpret_cast<Vector*>(memory.vectors.data());
    taken_before_ = taken_ + options_;
    without_ = taken_before_ + options_;
    scratch_ = without_ + block_size_;
    current_ = scratch_ + scratch;
    next_ = current_ + block_size_;
  }

  /// False if it gave up, as it also does past `node_limit`.
  bool run(std::uint64_t node_limit) {
    std::fill_n(next_, block_size_, ~Vector{});
    next_size_ = 1;
    while (next_size_ != 0) {
      std::swap(current_, next_);
      const std::size_t size = std::exchange(next_size_, 0);
      for (std::size_t first = 0; first < size; first += V::block_nodes) {
        expand(current_ + first / V::block_nodes * 2 * block_size_,
               std::min(size - first, V::block_nodes));
        if (next_size_ > room || node_count_ > std::min<std::uint64_t>(node_limit, most_nodes) ||
            covers_.is_full())
          return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::uint64_t node_count() const { return node_count_; }
  [[nodiscard]] Work work() const { return block_size_ * (200 + 25 * blocks_ + node_count_ / 192); }

 private:
  /// Two generations should stay in the second-level cache, and a run within a few milliseconds.
  static constexpr std::size_t room = 12'288;
  static constexpr std::size_t most_nodes = 128 * room;

  /// Settles both children of the first `size` nodes of a block, which is used up.
  void expand(Vector* block, std::size_t size) {
    const Vector nodes = V::first_nodes(size);
    const std::span<const List> items =
        SlicedBranching<Lanes>(memory_, block, without_, taken_before_, scratch_).run(nodes);
    node_count_ += 4 * size;  // Each child takes about two scans.
    if (2 * size > V::block_nodes) {
      settle(items, block, nodes);
      return settle(items, without_, nodes);
    }
    for (std::size_t i = 0; i < block_size_; ++i) block[i] = V::low_halves(block[i], without_[i]);
    for (std::size_t i = 0; i < options_; ++i)
      taken_before_[i] = V::low_halves(taken_before_[i], taken_before_[i]);
    settle(items, block, V::low_halves(nodes, nodes));
  }

  /// Makes the forced moves in a block. Its covers are counted, and the nodes that leave a choice
  /// join the next generation.
  void settle(std::span<const List> items, Vector* live, Vector open) {
    ++blocks_;
    for (std::size_t option = 0, options = options_; option < options; ++option)
      open &= live[option] | ~(taken_[option] = taken_before_[option]);
    const std::span<const std::uint16_t> loose = memory_.loose;
    for (std::size_t i = 0; i < loose.size(); ++i) taken_[loose[i]] = ~live[options_ + i];
    // A node may branch before its forced moves run out: it does not pay to wait for them all.
    for (Vector unsettled = open; 4 * V::size_of(unsettled) > 3 * V::size_of(open);) {
      Propagation found{open};
      items = propagate(items, live, found);
      drop_conflicts(live, found);
      quotas_.propagate(live, taken_, found);
      open = found.alive;
      unsettled = found.unsettled & open;
    }
    for (std::size_t i = 0; i < loose.size(); ++i) live[options_ + i] = ~taken_[loose[i]];
    const Vector parents = with_choice(items, live, open);
    // With one option left in each item, a node is a cover unless they break another rule.
    if (const Vector rest = open & ~parents; V::any(rest))
      covers_.add(live, quotas_.met_by(live, free_of_conflicts(live, rest)));
    add_to_next(live, parents);
  }

  /// Returns the items that are still open in some node.
  std::span<const List> propagate(std::span<const List> items, Vector* live,
                                  Propagation& found) const {
    Propagation local = found;
    Word* const is_open = memory_.flags.data();
    for (std::size_t i = 0; i < items.size(); ++i) {
      with_known_size(memory_.items.entries(items[i]), [&](auto options) {
        is_open[i] = V::any(propagate_at(options, live, local) & local.alive) ? 1 : 0;
      });
    }
    found = local;
    return keep_flagged(items, is_open, memory_.unsettled_items.data());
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
    return twice & ~held;
  }

  [[nodiscard]] Vector any_of(const List& conflicts, const Vector* options) const {
    Vector nodes{};
    for (const std::size_t option : memory_.conflicts.entries(conflicts)) nodes |= options[option];
    return nodes;
  }

  void drop_conflicts(Vector* live, Propagation& found) const {
    for (const List& list : memory_.conflicts.lists()) {
      const Vector lost = any_of(list, taken_) & live[list.label];
      found.alive &= ~(lost & taken_[list.label]);
      found.unsettled |= lost;
      live[list.label] &= ~lost;
    }
  }

  [[nodiscard]] Vector free_of_conflicts(const Vector* live, Vector nodes) const {
    for (const List& list : memory_.conflicts.lists())
      nodes &= ~(any_of(list, live) & live[list.label]);
    return nodes;
  }

  /// Closes the dead ends, and returns the open nodes that leave a choice.
  Vector with_choice(std::span<const List> items, const Vector* live, Vector& open) const {
    Vector alive = open;
    Vector several{};
    for (const List& item : items) {
      Vector once{};
      with_known_size(memory_.items.entries(item), [&](auto options) {
        for (const std::size_t option : options) {
          several |= once & live[option];
          once |= live[option];
        }
      });
      alive &= once;
    }
    for (const std::size_t option : memory_.loose) several |= live[option] & ~taken_[option];
    open = alive;
    return several & alive;
  }

  [[nodiscard]] Word* next_word(std::size_t index) const {
    return reinterpret_cast<Word*>(next_ + index / V::count * 2 * block_size_) + index % V::count;
  }

  void add_to_next(const Vector* live, Vector nodes) {
    for (std::size_t lane = 0; lane < V::count; ++lane) {
      if (nodes[lane] == 0) continue;
      const std::size_t word = next_size_ / word_bits;
      V::append(squeezer_, live, block_size_, lane, nodes[lane],
                {next_size_, next_word(word), next_word(word + 1)});
      next_size_ += bit_count(nodes[lane]);
    }
  }

  SlicedMemory& memory_;
  SlicedQuotas<Lanes> quotas_;
  const Squeezer& squeezer_;
  SlicedCovers<Lanes>& covers_;
  std::size_t options_;
  std::size_t block_size_;

  /// The blocks of two generations alternate. They hold the nodes that leave a choice.
  Vector* current_ = nullptr;
  Vector* next_ = nullptr;
  std::size_t next_size_ = 0;
  /// By option, for the block at hand and for its parents.
  Vector* taken_ = nullptr;
  Vector* taken_before_ = nullptr;
  Vector* without_ = nullptr;
  Vector* scratch_ = nullptr;

  std::uint64_t node_count_ = 0;
  std::uint64_t blocks_ = 0;
};

}  // namespace dlx::detail
