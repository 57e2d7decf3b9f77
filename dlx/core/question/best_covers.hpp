#pragma once

#include "core/objective.hpp"
#include "core/search/cover_batch.hpp"

#include <dlx/top.hpp>

#include <set>
#include <span>

namespace dlx::detail {

/// The cheapest covers so far, and how far they are proved. A cover may be offered more than once.
class BestCovers {
 public:
  /// A cover with a total above `highest` wins no place.
  BestCovers(const Objective& objective, std::size_t places, Total highest)
      : objective_(objective), top_(places), dual_bound_(objective.floor()), highest_(highest) {}

  /// True if it is cheaper than all before it.
  bool offer(std::span<const OptionId> cover) {
    const Total total = objective_.total(cover);
    if (total > limit()) return false;
    const auto [kept, is_new] = covers_.insert(sorted(cover));
    if (!is_new) return false;
    const bool leads = !least_ || total < *least_;
    if (leads) {
      least_ = total;
      cheapest_ = *kept;
    }
    if (const auto loser = top_.offer({total, kept})) covers_.erase(loser->cover);
    return leads;
  }

  [[nodiscard]] const std::optional<Total>& least() const { return least_; }
  [[nodiscard]] const Cover& cheapest() const { return cheapest_; }
  /// The greatest total that could still win a place.
  [[nodiscard]] Total limit() const {
    return top_.cutoff() != nullptr ? top_.cutoff()->total - 1 : highest_;
  }
  /// Every cover that costs less has been offered, or could win no place.
  [[nodiscard]] Total dual_bound() const { return dual_bound_; }
  void raise_dual_bound(Total dual_bound) { dual_bound_ = std::max(dual_bound_, dual_bound); }
  /// No cover costs less.
  [[nodiscard]] Total bound() const { return std::min(dual_bound_, least_.value_or(dual_bound_)); }
  [[nodiscard]] bool is_proved() const { return limit() < dual_bound_; }

  /// Whether all the places are taken, and no other cover can beat the last by more than this
  /// percentage of its cost.
  [[nodiscard]] bool is_within(double percent) const {
    if (top_.cutoff() == nullptr) return false;
    const Cost last = objective_.to_given(top_.cutoff()->total);
    return gap_percent(last, objective_.to_given(dual_bound_)) <= percent;
  }

  /// Leaves none.
  Ranking take() {
    Ranking ranking;
    if (least_ || !is_proved()) ranking.bound = objective_.to_given(bound());
    for (const auto& [total, cover] : top_.take())
      ranking.covers.push_back(
          {objective_.to_given(total), std::move(covers_.extract(cover).value())});
    return ranking;
  }

 private:
  struct Entry {
    Total total;
    std::set<Cover>::const_iterator cover;

    bool operator<(const Entry& other) const {
      return total != other.total ? total < other.total : *cover < *other.cover;
    }
  };

  const Objective& objective_;
  /// Those that `top_` holds. One that has lost its place is past the limit for good.
  std::set<Cover> covers_;
  Top<Entry> top_;
  Total dual_bound_;
  Total highest_;
  std::optional<Total> least_;
  Cover cheapest_;
};

}  // namespace dlx::detail
