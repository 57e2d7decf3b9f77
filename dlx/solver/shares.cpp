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

bool is_contender(const Standing& standing, const Standing* favorite) {
  const Outlook& outlook = standing.outlook;
  if (!is_ready(standing) || &standing == favorite || outlook.stake == 0) return false;
  if (favorite == nullptr || outlook.stake == Outlook::any_stake) return true;
  const double at_stake =
      static_cast<double>(favorite->spent) + favorite->outlook.forecast.value_or(0);
  return static_cast<double>(standing.spent + std::max(outlook.set_up, outlook.need)) <
         outlook.stake * at_stake;
}

}  // namespace

void set_shares(std::span<Standing> standings, Work spent, const Tuning::Scheduler& tuning) {
  const Standing* const favorite = favorite_of(standings);
  const bool has_contender = std::ranges::any_of(
      standings, [&](const Standing& standing) { return is_contender(standing, favorite); });
  double total = 0;
  for (Standing& standing : standings) {
    double weight = 0;
    if (favorite != nullptr && standing.outlook.forecast) {
      const double least = favorite->outlook.forecast.value_or(0) + 1;
      const double nearness = static_cast<double>(spent) / least;
      weight = has_contender ? std::min(nearness, 1.0) : nearness * tuning.horizon >= 1 ? 1 : 0;
      if (weight > 0) weight *= std::pow(least / (*standing.outlook.forecast + 1), 2);
    }
    if (is_contender(standing, favorite)) weight = std::max(weight, standing.outlook.weight);
    standing.share = is_ready(standing)
                         ? std::max({weight, standing.outlook.least_weight, tuning.least_weight})
                         : 0;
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
