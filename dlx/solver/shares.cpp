#include "solver/shares.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace dlx::detail {
namespace {

bool is_ready(const Standing& standing) { return standing.outlook.state == Outlook::State::ready; }

const Standing* favorite_of(std::span<const Standing> standings) {
  const Standing* favorite = nullptr;
  for (const Standing& standing : standings) {
    if (!is_ready(standing) || !standing.outlook.forecast) continue;
    if (favorite == nullptr || standing.outlook.forecast < favorite->outlook.forecast)
      favorite = &standing;
  }
  return favorite;
}

bool is_contender(const Standing& standing, const Standing* favorite, double hope) {
  const Outlook& outlook = standing.outlook;
  if (!is_ready(standing) || &standing == favorite || outlook.stake == 0) return false;
  if (favorite == nullptr || outlook.stake == Outlook::any_stake) return true;
  const double at_stake =
      static_cast<double>(favorite->spent) + favorite->outlook.forecast.value_or(0);
  return static_cast<double>(standing.spent + std::max(outlook.set_up, outlook.need)) <
         hope * outlook.stake * at_stake;
}

/// From 0 to 1, that its floor will get to the limit.
double hope_of(const Standing& standing, std::optional<Total> limit,
               const Tuning::Scheduler& tuning) {
  if (!limit || standing.spent < tuning.work_to_judge_climb) return 1;
  const double doublings = standing.climb.doublings_to_pass(*limit, standing.spent).value_or(0);
  return tuning.doublings_in_reach / std::max(doublings, tuning.doublings_in_reach);
}

/// The least share of its work in which another has passed its floor, and 1 if none has.
double pace_of(const Standing& standing, std::span<const Standing> standings) {
  const std::optional<Total> floor = standing.climb.floor();
  Work least = standing.spent;
  for (const Standing& other : standings) {
    if (floor && is_ready(other))
      least = std::min(least, other.climb.work_to_pass(*floor).value_or(least));
  }
  return static_cast<double>(least + 1) / static_cast<double>(standing.spent + 1);
}

}  // namespace

void set_shares(std::span<Standing> standings, Work spent, const Tuning::Scheduler& tuning,
                std::optional<Total> limit) {
  const Standing* const favorite = favorite_of(standings);
  const auto contends = [&](const Standing& standing) {
    return is_contender(standing, favorite, hope_of(standing, limit, tuning));
  };
  const bool has_contender = std::ranges::any_of(standings, contends);
  std::optional<double> hope;
  for (const Standing& standing : standings) {
    if (standing.climb.floor() && pace_of(standing, standings) == 1)
      hope = std::max(hope.value_or(0), hope_of(standing, limit, tuning));
  }
  double total = 0;
  for (Standing& standing : standings) {
    const Outlook& outlook = standing.outlook;
    double weight = 0;
    if (favorite != nullptr && outlook.forecast) {
      const double least = favorite->outlook.forecast.value_or(0) + 1;
      const double nearness = static_cast<double>(spent) / least;
      weight = has_contender ? std::min(nearness, 1.0) : nearness * tuning.horizon >= 1 ? 1 : 0;
      if (weight > 0) weight *= std::pow(least / (*outlook.forecast + 1), 2);
    }
    if (contends(standing)) {
      weight = std::max({weight, outlook.weight * std::pow(pace_of(standing, standings), 2),
                         outlook.weight_without_proof * std::pow(1 - hope.value_or(1), 2)});
    }
    standing.share =
        is_ready(standing) ? std::max({weight, outlook.least_weight, tuning.least_weight}) : 0;
    total += standing.share;
  }
  // No engine is owed more than its present share of all the work. The rest, and what a retired one
  // owes, goes to the others.
  double unclaimed = 0;
  for (Standing& standing : standings) {
    standing.share /= total > 0 ? total : 1;
    const double kept = is_ready(standing)
                            ? std::min(standing.credit, standing.share * static_cast<double>(spent))
                            : 0;
    unclaimed += std::exchange(standing.credit, kept) - kept;
  }
  for (Standing& standing : standings) standing.credit += standing.share * unclaimed;
}

// The one that has waited longest for its share. It waits too until the others have earned it their
// part of its set-up.
std::optional<std::size_t> next_in_turn(std::span<const Standing> standings, Work spent) {
  const auto claim = [](const Standing& standing) {
    return (standing.credit - (1 - standing.share) * static_cast<double>(standing.outlook.set_up)) /
           standing.share;
  };
  std::optional<std::size_t> next;
  for (std::size_t place = 0; place < standings.size(); ++place) {
    if (is_ready(standings[place]) &&
        (!next || (spent > 0 && claim(standings[place]) > claim(standings[*next]))))
      next = place;
  }
  for (std::size_t place = 0; !next && place < standings.size(); ++place) {
    if (standings[place].outlook.state == Outlook::State::reserve) next = place;
  }
  return next;
}

}  // namespace dlx::detail
