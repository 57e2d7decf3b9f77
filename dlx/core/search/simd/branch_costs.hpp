#pragma once

#include "core/packing.hpp"
#include "core/search/tuning.hpp"

#include <algorithm>
#include <vector>

namespace dlx::detail {

/// Learns what a branch on each item costs, from its *survival*: the share of its recent branches
/// that outlived their forced moves. With colors, an item's size says little without it.
class BranchCosts {
 public:
  /// Past this size, all of an item's branches may cost too much to tell apart.
  static constexpr std::size_t largest_item = 500;

  /// With no items, it does not learn.
  void reset(std::size_t items, const SearchTuning& tuning) {
    survival_.assign(items, 0.5F);
    tuning_ = &tuning;
  }
  [[nodiscard]] bool learns() const { return !survival_.empty(); }

  /// The rest of the calls go by the items of this packing.
  void focus_on(const Packing& packing) {
    items_ = packing.items;
    costs_.make_room(packing.stride + 1);
    for (std::size_t i = 0; i < items_.size(); ++i) costs()[i] = cost_of(survival_[items_[i]]);
    std::fill(costs() + items_.size(), costs() + packing.stride, Packing::max_size);
  }

  void record(std::size_t item, bool has_survived) {
    constexpr float least = 1e-6F;  // Subnormal numbers are slow.
    float& survival = survival_[items_[item]];
    survival += ((has_survived ? 1 : least) - survival) * tuning_->smoothing;
    costs()[item] = cost_of(survival);
  }

  [[nodiscard]] Word* costs() const { return costs_.data(); }

 private:
  /// A choice that never fails is best left for last, where it multiplies no other work.
  [[nodiscard]] Word cost_of(float survival) const {
    const float gain = 1 - survival + tuning_->gain_of_branch;
    return static_cast<std::int32_t>(32 * (survival + tuning_->cost_of_branch) / gain);
  }

  const SearchTuning* tuning_ = nullptr;
  /// By input number.
  std::vector<float> survival_;
  std::span<const ItemId> items_;
  WordBuffer costs_;
};

}  // namespace dlx::detail
