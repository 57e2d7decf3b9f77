#pragma once

#include "search/cover_batch.hpp"
#include "state/objective.hpp"

#include <dlx/top.hpp>

#include <set>
#include <span>

namespace dlx::detail {

/// The cheapest covers so far, and how far they are proved. A cover may be offered more than once.
class BestCovers {
 public:
  BestCovers(const Objective& objective, std::size_t places)
      : objective_(objective), top_(places), floor_(objective.floor()) {}

  void offer(std::span<const OptionId> cover) {
    const Total total = objective_.total(cover);
    if (total > limit()) return;
    const auto [kept, is_new] = covers_.insert(sorted(cover));
    if (!is_new) return;
    if (const auto loser = top_.offer({total, kept})) covers_.erase(loser->cover);
  }

  /// The greatest total that could still win a place.
  [[nodiscard]] Total limit() const {
    return top_.cutoff() != nullptr ? top_.cutoff()->total - 1 : objective_.ceiling();
  }
  /// Every cover that costs less has been offered, or could win no place.
  [[nodiscard]] Total floor() const { return floor_; }
  void raise_floor(Total floor) { floor_ = std::max(floor_, floor); }
  [[nodiscard]] bool is_proved() const { return limit() < floor_; }

  /// Leaves none.
  Ranking take() {
    Ranking ranking;
    if (!is_proved()) ranking.bound = objective_.to_given(floor_);
    const std::vector<Entry> entries = top_.take();
    if (!entries.empty())
      ranking.bound = objective_.to_given(std::min(floor_, entries.front().total));
    for (const auto& [total, cover] : entries)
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
  Total floor_;
};

}  // namespace dlx::detail
