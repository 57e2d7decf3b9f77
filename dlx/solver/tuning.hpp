#pragma once

#include "run/work.hpp"

namespace dlx::detail {

struct SchedulerTuning {
  /// An engine that looks like losing still has this priority beside the winner's 1, as forecasts
  /// can be far off. Three losers then cost under 8%.
  double least_priority = 0.025;
  /// However high the priorities of the others are, it gets this share of the work.
  double least_share = 0.005;
  /// An engine is in sight of its end if it needs at most this many times the work done so far.
  double horizon = 10'000;
  /// Turns grow with the work done, so their overhead fades. The longest still lets progress and
  /// checkpoints come on time.
  Work shortest_turn = 20'000;
  Work longest_turn = 100'000'000;
  /// An engine is clearly winning if it has this share, once the engines have had this much work.
  double winning_share = 0.55;
  Work work_to_judge_winner = 10'000'000;
};

}  // namespace dlx::detail
