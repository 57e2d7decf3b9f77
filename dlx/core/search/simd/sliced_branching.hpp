#pragma once

#include "core/search/simd/sliced_quotas.hpp"

namespace dlx::detail {

/// Splits each node of a block in two, on the first open option of a smallest item or quota.
template <class Lanes>
class SlicedBranching {
  using Vector = typename Lanes::Vector;
  using List = IndexLists::List;

  /// Items are told apart by size up to this many options.
  static constexpr std::size_t sizes_told = 3;

 public:
  static std::size_t scratch_size(const SlicedMemory& memory) {
    return sizes_told * (memory.items.lists().size() + memory.bounds.size());
  }

  /// The block `live` will take the options, and `without` will be a copy that loses them. `taken`
  /// gets what was taken before.
  SlicedBranching(SlicedMemory& memory, Vector* live, Vector* without, Vector* taken,
                  Vector* scratch)
      : memory_(memory),
        options_(memory.positions.size()),
        live_(live),
        without_(without),
        taken_(taken),
        small_(scratch) {}

  /// Returns the items that had a choice in some node.
  std::span<const List> run(Vector nodes) const {
    std::copy_n(live_, memory_.block_size(), without_);
    const std::span<const List> open_items = measure(nodes);
    const std::span<const List> items = memory_.items.lists();
    const std::span<const List> quotas = memory_.quotas.lists();
    Vector* const needs = small_ + sizes_told * items.size();
    for (std::size_t q = 0; q < quotas.size(); ++q)
      std::ranges::copy(SlicedQuotas<Lanes>(memory_).needs(quotas[q], live_, taken_),
                        needs + q * sizes_told);
    for (std::size_t size = 0; size < sizes_told && Lanes::any(nodes); ++size) {
      for (std::size_t i = 0; i < items.size(); ++i)
        split(items[i], small_[size * items.size() + i], nodes);
      for (std::size_t q = 0; q < quotas.size(); ++q)
        choose(memory_.quotas.entries(quotas[q]), needs[q * sizes_told + size], nodes);
    }
    if (memory_.loose.empty() && quotas.empty()) return open_items;
    choose(memory_.loose, nodes, nodes);
    take_chosen(open_items);
    return open_items;
  }

 private:
  /// Fills `taken_` and `small_`. The nodes of a block are cousins, so many items are settled in
  /// all of them and drop out.
  [[nodiscard]] std::span<const List> measure(Vector nodes) const {
    const Vector* __restrict const live = live_;
    Vector* __restrict const taken = taken_;
    std::fill_n(taken, options_, Vector{});
    for (std::size_t i = 0; i < memory_.loose.size(); ++i)
      taken[memory_.loose[i]] = ~live[options_ + i];
    Word* const is_open = memory_.flags.data();
    const std::span<const List> items = memory_.items.lists();
    for (std::size_t i = 0; i < items.size(); ++i) {
      std::array<Vector, sizes_told + 1> more_than{};
      with_known_size(memory_.items.entries(items[i]), [&](auto options) {
        for (const std::size_t option : options) {
          for (std::size_t size = sizes_told; size > 0; --size)
            more_than[size] |= more_than[size - 1] & live[option];
          more_than[0] |= live[option];
        }
        for (const std::size_t option : options) taken[option] |= live[option] & ~more_than[1];
      });
      for (std::size_t size = 2; size <= sizes_told; ++size)
        small_[(size - 2) * items.size() + i] = more_than[1] & ~more_than[size];
      small_[(sizes_told - 1) * items.size() + i] = more_than[1];
      is_open[i] = Lanes::any(more_than[1] & nodes) ? 1 : 0;
    }
    return keep_flagged(items, is_open, memory_.open_items.data());
  }

  void split(const List& item, Vector suited, Vector& waiting) const {
    const Vector here = waiting & suited;
    if (!Lanes::any(here)) return;
    waiting &= ~here;
    Vector seen{};
    for (const std::size_t option : memory_.items.entries(item)) {
      const Vector present = live_[option] & here;
      without_[option] &= ~present | seen;
      live_[option] &= ~seen;
      seen |= present;
    }
  }

  /// As `split`, but it leaves `live_` to `take_chosen`, which would cost a Sudoku a tenth more.
  void choose(std::span<const std::uint16_t> options, Vector suited, Vector& waiting) const {
    Vector here = waiting & suited;
    if (!Lanes::any(here)) return;
    waiting &= ~here;
    for (const std::size_t option : options) {
      const Vector first = live_[option] & ~taken_[option] & here;
      without_[option] &= ~first;
      here &= ~first;
    }
    waiting |= here;
  }

  void take_chosen(std::span<const List> items) const {
    for (std::size_t i = 0; i < memory_.loose.size(); ++i)
      live_[options_ + i] &= ~chosen(memory_.loose[i]);
    for (const List& item : items) {
      Vector nodes{};
      for (const std::size_t option : memory_.items.entries(item)) nodes |= chosen(option);
      for (const std::size_t option : memory_.items.entries(item))
        live_[option] &= ~nodes | ~without_[option];
    }
  }

  [[nodiscard]] Vector chosen(std::size_t option) const {
    return live_[option] & ~without_[option];
  }

  SlicedMemory& memory_;
  std::size_t options_;
  Vector* live_;
  Vector* without_;
  Vector* taken_;
  /// By size and item: the nodes where the item has several options, but no more than that.
  Vector* small_;
};

}  // namespace dlx::detail
