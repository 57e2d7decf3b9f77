#pragma once

#include "run/work.hpp"

#include <cstddef>

namespace dlx::detail {

struct FacilityTuning {
  /// It runs alone for this long, which settles most such problems, and then has this priority.
  Work alone_a_use = 3000;
  double priority = 4;

  /// How prices are improved by subgradient steps. The pace halves after `patience` steps that
  /// gain nothing, and it ends at the least.
  struct Schedule {
    double pace = 0;
    double least_pace = 0;
    int patience = 0;
    int most_steps = 0;
  };
  Schedule root{2, 0.002, 15, 2000};
  Schedule node{2, 0.1, 5, 100};
  /// The share of the last direction that the next keeps, which zigzags less.
  double inertia = 0.6;
  /// The table of swaps has an entry for each site and each open one.
  std::size_t most_swaps = 10'000'000;
};

}  // namespace dlx::detail
