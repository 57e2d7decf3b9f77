#pragma once

#include "engines/turn_request.hpp"
#include "solver/tuning.hpp"

#include <span>

namespace dlx::detail {

/// An engine, as the sharing of work sees it.
struct Standing {
  TurnRequest request{};
  Work spent = 0;
  /// Of the work to come. They add up to 1 over the engines that are ready.
  double share = 0;
  /// Its shares of the work so far, less what it has had.
  double credit = 0;
};

/// Gives each ready engine a share in proportion to its priority, which is the greatest of these.
/// The *favorite* is the engine with the shortest forecast.
///
/// - The priority that it asks for, while it is within its budget.
/// - For the favorite, 1. While another is within its budget, it rises to that as its end nears.
/// - For any other forecast, the favorite's times the square of the ratio of their forecasts.
/// - The least priority, and enough for the least share.
void set_shares(std::span<Standing> standings, Work spent, const SchedulerTuning& tuning);

}  // namespace dlx::detail
