#pragma once

#include "engines/engine.hpp"
#include "solver/climb.hpp"

#include <span>

namespace dlx::detail {

/// An engine, as the sharing of work sees it.
struct Standing {
  Outlook outlook{};
  Work spent = 0;
  /// Of the work to come. They add up to 1 over the engines that are ready.
  double share = 0;
  /// Its shares of the work so far, less what it has had.
  double credit = 0;
  Climb climb{};
};

/// Sets the shares from the outlooks. The *favorite* is the engine with the least forecast.
///
/// - An engine without a forecast is a *contender* until it has used up its stake in the
///   favorite's.
/// - Contenders get a full weight. The favorite's then grows as its end comes near.
/// - Without contenders, the favorite gets a full weight once its end is in sight.
/// - Any other forecast gets the favorite's weight times the square of their ratio.
/// - In a ranking, a contender whose floor another has passed with less work keeps the square of
///   that ratio. One whose floor is far from `limit`, for its pace, keeps less of its stake.
/// - None gets less than the least weight, so engines that are all hopeless share evenly.
void set_shares(std::span<Standing> standings, Work spent, const Tuning::Scheduler& tuning,
                std::optional<Total> limit = std::nullopt);

/// The place of the one whose turn it is. Nothing if none is ready or in reserve.
std::optional<std::size_t> next_in_turn(std::span<const Standing> standings, Work spent);

}  // namespace dlx::detail
