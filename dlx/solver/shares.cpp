#include "solver/shares.hpp"

#include <algorithm>
#include <cmath>

namespace dlx::detail {
namespace {

const Standing* favorite_of(std::span<const Standing> standings) {
  const Standing* favorite = nullptr;
  for (const Standing& standing : standings) {
    if (!standing.request.is_ready() || !standing.request.forecast) continue;
    if (favorite == nullptr || standing.request.forecast < favorite->request.forecast)
      favorite = &standing;
  }
  return favorite;
}

bool is_within_budget(const Standing& standing, const Standing* favorite) {
  const TurnRequest& request = standing.request;
  if (!request.is_ready() || request.budget_share == 0) return false;
  if (favorite == nullptr || request.budget_share == TurnRequest::no_limit) return true;
  const double whole =
      static_cast<double>(favorite->spent) + favorite->request.forecast.value_or(0);
  return &standing != favorite &&
         static_cast<double>(standing.spent + request.set_up) < request.budget_share * whole;
}

/// Nearness is the work done over the work left.
double priority_of_favorite(double nearness, bool has_rival, const SchedulerTuning& tuning) {
  if (has_rival) return std::min(nearness, 1.0);
  return nearness * tuning.horizon >= 1 ? 1 : 0;
}

void normalize(std::span<Standing> standings) {
  double total = 0;
  for (const Standing& standing : standings) total += standing.share;
  for (Standing& standing : standings) standing.share /= total > 0 ? total : 1;
}

}  // namespace

void set_shares(std::span<Standing> standings, Work spent, const SchedulerTuning& tuning) {
  const Standing* const favorite = favorite_of(standings);
  const bool has_rival = std::ranges::any_of(standings, [&](const Standing& standing) {
    return &standing != favorite && is_within_budget(standing, favorite);
  });
  const double shortest = favorite != nullptr ? favorite->request.forecast.value_or(0) + 1 : 1;
  const double lead =
      priority_of_favorite(static_cast<double>(spent) / shortest, has_rival, tuning);
  for (Standing& standing : standings) {
    const TurnRequest& request = standing.request;
    double priority = tuning.least_priority;
    if (is_within_budget(standing, favorite)) priority = std::max(priority, request.priority);
    if (request.forecast && lead > 0)
      priority = std::max(priority, lead * std::pow(shortest / (*request.forecast + 1), 2));
    standing.share = request.is_ready() ? priority : 0;
  }
  normalize(standings);
  // Raising some shares lowers all once they add up to 1 again, so they are raised a little more.
  const double raised =
      tuning.least_share / (1 - tuning.least_share * static_cast<double>(standings.size()));
  for (Standing& standing : standings) {
    if (standing.request.is_ready()) standing.share = std::max(standing.share, raised);
  }
  normalize(standings);
}

}  // namespace dlx::detail
