#pragma once

#include "run/work.hpp"

#include <cstddef>
#include <cstdint>

namespace dlx::detail {

/// Measured on target Sudoku and crew scheduling.
struct LagrangianTuning {
  /// Pruning may take as long as listing every cover would. Pricing the root takes at least this
  /// much for each use.
  double budget_share = 1;
  Work set_up_a_use = 250;
  /// The prices leave colors out, and scale slowly where an item has room for several options.
  double priority_unless_plain = 0.3;
  /// Costs differ by whole units. At twice this, a few target Sudokus in a thousand take seconds.
  double lowest_temperature = 0.05;
  /// The root is cooled to this share of the reduced cost at which costs matter, and a pass runs at
  /// this share of its gap.
  double cooling = 0.01;
  double pass_temperature = 0.02;
  /// The temperature falls by this factor at a time. Smaller steps give hardly better prices.
  double cooling_a_step = 4;
  /// A pass aims this many temperatures above the bound, and each later one this much further.
  double first_width = 6;
  double widening = 1.5;
  /// Rounds of scaling. Most problems need only rough prices. One that has outworked them, by
  /// these nodes for each round, gets four times the rounds at the root and twice those at a
  /// node.
  int root_rounds = 10;
  int most_root_rounds = 160;
  int node_rounds = 7;
  std::uint64_t nodes_a_round = 20;
  /// Scaling ends when no row changes by more. Going too far, as in successive over-relaxation,
  /// makes it converge several times as fast.
  double settled = 0.01;
  double overshoot = 0.8;
  /// An option that is this likely is likely enough to lead to a cover, and its absence still
  /// tells.
  double ideal_likelihood = 0.7;
  /// A subtree is visited whole if it takes no more nodes than pricing one costs. That is first
  /// tried with this many options left.
  std::uint64_t nodes_worth_visiting = 300;
  double visitable_options = 200;
  /// Branching prices the whole problem for each option it takes. With this many items, a plain
  /// search among the options within the aim is tried first.
  std::size_t items_for_dive = 2000;
  /// That search gets enough to reach the bottom of its tree.
  Work dive_a_use = 80;
};

}  // namespace dlx::detail
