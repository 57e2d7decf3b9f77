#include "best/leaderboard.hpp"

#include <algorithm>

namespace dlx::detail {

void Leaderboard::offer(std::span<const OptionId> cover) {
  const Total total = objective_.total(cover);
  const std::scoped_lock lock(mutex_);
  if (total > limit_) return;
  Cover sorted(cover.begin(), cover.end());
  std::ranges::sort(sorted);
  entries_.emplace(total, std::move(sorted));
  if (entries_.size() > places_) entries_.erase(std::prev(entries_.end()));
  if (entries_.size() == places_) limit_ = entries_.rbegin()->first - 1;
}

Total Leaderboard::limit() const {
  const std::scoped_lock lock(mutex_);
  return limit_;
}

Ranking Leaderboard::ranking(std::optional<Total> floor) const {
  const std::scoped_lock lock(mutex_);
  Ranking ranking;
  for (const auto& [total, cover] : entries_)
    ranking.covers.push_back({objective_.to_given(total), cover});
  if (!floor) return ranking;
  if (!entries_.empty()) {
    ranking.bound = objective_.to_given(std::min(*floor, entries_.begin()->first));
  } else if (*floor <= limit_) {
    ranking.bound = objective_.to_given(*floor);
  }
  return ranking;
}

}  // namespace dlx::detail
