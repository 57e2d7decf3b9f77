#pragma once

#include "run/work.hpp"

namespace dlx::detail {

struct PresolveTuning {
  /// Each rule stops after this much work for each use.
  Work a_use = 100;
  /// Unless a few covers are all that is wanted, it waits until the engines have had this much,
  /// and while any of them is further than this on its way. So it adds little to a short search.
  Work wait = 5'000'000;
  double most_done = 0.05;
  /// All the items with weights together get this much, to find the sums that they can reach.
  Work for_reachable_sums = 2'000'000;
  /// The engines start over only if it has saved this share of the uses.
  double least_gain = 0.05;
};

}  // namespace dlx::detail
