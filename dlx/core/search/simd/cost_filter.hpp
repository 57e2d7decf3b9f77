#pragma once

#include "core/search/simd/slices.hpp"
#include "core/search/simd/stack.hpp"

namespace dlx::detail {

/// Picks out the covers of one sliced search that could win a place in a ranking. It adds up their
/// costs while they are still bit-sliced, which takes a fraction of the time of listing their
/// options.
template <class Lanes>
class CostFilter {
  using Vector = typename Lanes::Vector;

 public:
  /// `taken` are the options above the sliced search, and `positions` the sliced search's own in
  /// `packing`.
  CostFilter(const Shortlist& shortlist, std::span<const OptionId> taken, const Packing& packing,
             std::span<const std::size_t> positions, CostFilterMemory& memory)
      : memory_(memory) {
    if (shortlist.costs.empty()) return;
    const auto cost_at = [&](std::size_t at) { return shortlist.costs[packing.options[at]]; };
    Word magnitude = 0;
    for (const std::size_t position : positions)
      magnitude += static_cast<Word>(std::abs(cost_at(position)));
    planes_ = std::bit_width(magnitude) + std::size_t{1};
    memory.cost_bits.clear();
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      for (std::size_t option = 0; option < positions.size(); ++option) {
        if ((cost_at(positions[option]) >> plane & 1) != 0)
          memory.cost_bits.add(static_cast<std::uint16_t>(option));
      }
      memory.cost_bits.end_list(plane);
    }
    memory.vectors.make_room((planes_ + 2 * positions.size() + 2) * Lanes::count);
    memory.cheapest.reset(shortlist.places);

    const auto bias = static_cast<Cost>(bit(planes_ - 1));
    Cost spent = 0;
    for (const OptionId option : taken) spent += shortlist.costs[option];
    allowed_ = std::clamp(shortlist.limit, spent - bias - 1, spent + bias - 1) - spent + bias;
  }

  /// Those of the `covers` in a block that are worth keeping.
  Vector sift(const Vector* block, Vector covers) {
    if (planes_ == 0 || !Lanes::any(covers)) return covers;
    if (allowed_ < 0) return Vector{};
    add_up(block);
    Vector kept = covers & affordable();
    for (std::size_t lane = 0; lane < Lanes::count; ++lane) {
      for (Word rest = kept[lane]; rest != 0; rest &= rest - 1) {
        if (!admit(total_of(lane, lowest_bit(rest)))) kept[lane] &= ~bit(lowest_bit(rest));
      }
    }
    return kept;
  }

 private:
  /// By plane, from the lowest bit: each node's total plus half the range, so none is negative.
  [[nodiscard]] Vector* totals() const { return reinterpret_cast<Vector*>(memory_.vectors.data()); }

  /// A full adder takes in two terms of a plane at a time, and its carry is a term of the next.
  void add_up(const Vector* block) const {
    Vector* const terms = totals() + planes_;
    std::size_t size = 0;
    for (const IndexLists::List& plane : memory_.cost_bits.lists()) {
      for (const std::size_t option : memory_.cost_bits.entries(plane))
        terms[size++] = block[option];
      terms[size] = Vector{};
      size = (size + 1) / 2;
      Vector sum{};
      for (std::size_t i = 0; i < size; ++i) {
        const Vector either = terms[2 * i] ^ terms[2 * i + 1];
        terms[i] = (terms[2 * i] & terms[2 * i + 1]) | (sum & either);
        sum ^= either;
      }
      totals()[plane.label] = sum;
    }
    totals()[planes_ - 1] ^= ~Vector{};
  }

  [[nodiscard]] Vector affordable() const {
    Vector nodes = ~Vector{};
    for (std::size_t plane = 0; plane < planes_; ++plane)
      nodes = (allowed_ >> plane & 1) != 0 ? nodes | ~totals()[plane] : nodes & ~totals()[plane];
    return nodes;
  }

  [[nodiscard]] Cost total_of(std::size_t lane, std::size_t node) const {
    Word total = 0;
    for (std::size_t plane = 0; plane < planes_; ++plane)
      total |= (totals()[plane][lane] >> node & 1) << plane;
    return static_cast<Cost>(total);
  }

  /// What is learned here must not outlive the sliced search: if that gives up, its covers are
  /// found anew.
  bool admit(Cost total) {
    if (total > allowed_) return false;
    memory_.cheapest.offer(total);
    if (const Cost* const cutoff = memory_.cheapest.cutoff()) allowed_ = *cutoff - 1;
    return true;
  }

  CostFilterMemory& memory_;
  /// The bits of a total in two's complement, or 0 if every cover is kept.
  std::size_t planes_ = 0;
  /// The greatest of `totals` that could win a place.
  Cost allowed_ = 0;
};

}  // namespace dlx::detail
