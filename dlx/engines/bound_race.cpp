#include "engines/bound_race.hpp"

#include "core/question/tuning.hpp"

#include <algorithm>

namespace dlx::detail {

void BoundHistory::record(Work more_work, std::optional<Total> bound) {
  spent_ += more_work;
  if (bound && (marks_.empty() || *bound > marks_.back().bound)) marks_.push_back({spent_, *bound});
}

std::optional<Work> BoundHistory::work_to_pass(Total bound) const {
  const auto above = std::ranges::upper_bound(marks_, bound, {}, &Mark::bound);
  return above == marks_.end() ? std::nullopt : std::optional(above->spent);
}

double BoundHistory::doublings_to_pass(Total limit) const {
  const auto later = std::ranges::upper_bound(marks_, spent_ / 4, {}, &Mark::spent);
  if (later == marks_.begin()) return 0;
  // Bounds are whole numbers, so the next may be just ahead.
  const double rise = static_cast<double>(marks_.back().bound - std::prev(later)->bound) + 1;
  return 2 * static_cast<double>(limit + 1 - marks_.back().bound) / rise;
}

TurnRequest BoundRace::handicap(const BoundHistory& history, TurnRequest request) const {
  const double pace = pace_of(history);
  request.priority *= pace * pace;
  request.budget_share *= chance_of(history);
  return request;
}

double BoundRace::chance_of_proof() const {
  std::optional<double> chance;
  for (const BoundHistory& history : histories_) {
    if (history.bound() && pace_of(history) == 1)
      chance = std::max(chance.value_or(0), chance_of(history));
  }
  return chance.value_or(1);
}

double BoundRace::lateness() const {
  Work spent = 1;
  for (const BoundHistory& history : histories_) {
    if (history.bound()) return 0;
    spent += history.spent();
  }
  const Work usual = context_.tuning<CommonTuning>().work_for_first_bound;
  return std::max(1 - static_cast<double>(usual) / static_cast<double>(spent), 0.0);
}

double BoundRace::chance_of(const BoundHistory& history) const {
  const auto& tuning = context_.tuning<CommonTuning>();
  if (!findings_.has_cover() || history.spent() < tuning.work_to_judge_bound) return 1;
  return tuning.doublings_in_reach /
         std::max(history.doublings_to_pass(findings_.limit()), tuning.doublings_in_reach);
}

/// The least share of its work in which another has passed its bound, and 1 if none has.
double BoundRace::pace_of(const BoundHistory& history) const {
  const std::optional<Total> bound = history.bound();
  if (!bound) return 1;
  Work least = history.spent();
  for (const BoundHistory& other : histories_)
    least = std::min(least, other.work_to_pass(*bound).value_or(least));
  return static_cast<double>(least + 1) / static_cast<double>(history.spent() + 1);
}

}  // namespace dlx::detail
