#include "solver/climb.hpp"

#include <algorithm>

namespace dlx::detail {

void Climb::record(Work spent, Total floor) {
  if (marks_.empty() || floor > marks_.back().floor) marks_.push_back({spent, floor});
}

std::optional<Work> Climb::work_to_pass(Total floor) const {
  const auto above = std::ranges::upper_bound(marks_, floor, {}, &Mark::floor);
  return above == marks_.end() ? std::nullopt : std::optional(above->spent);
}

std::optional<double> Climb::doublings_to_pass(Total limit, Work spent) const {
  const auto later = std::ranges::upper_bound(marks_, spent / 4, {}, &Mark::spent);
  if (later == marks_.begin()) return std::nullopt;
  // Floors are whole numbers, so the next may be just ahead.
  const double rise = static_cast<double>(marks_.back().floor - std::prev(later)->floor) + 1;
  return 2 * static_cast<double>(limit + 1 - marks_.back().floor) / rise;
}

}  // namespace dlx::detail
