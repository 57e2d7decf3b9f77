#pragma once

#include "run/work.hpp"

#include <cstddef>

namespace dlx::detail {

struct BranchAndPriceTuning {
  double budget_share = 1;
  /// It lets the others get this far ahead, as the linear relaxation settles most problems by then.
  Work wait = 2'000'000;
  Work wait_a_use = 200;
  /// The ways to choose blocks that it tries, and the most links and blocks of one that will do.
  std::size_t seedings = 8;
  std::size_t most_master_rows = 2000;
  std::size_t most_options_a_block = 5000;
  /// A diagram may have this many nodes at the first try. Each later try allows four times as many.
  std::size_t first_nodes = 100'000;
  double usual_nodes = 400'000;
  std::size_t most_nodes = 7'000'000;

  /// The steps of ascent before the master is solved, from no prices and from good ones. The
  /// patterns of the last few are kept. A step hopes for at most this share of a typical cost for
  /// each link.
  std::size_t first_ascent = 200;
  std::size_t ascent = 10;
  std::size_t steps_kept = 10;
  double hope = 0.1;
  /// Blocks are priced this far from the master's prices toward the best so far, which steadies
  /// them.
  double smoothing = 0.6;
  /// The master's prices first stay within this share of a typical cost from where they were.
  double first_box = 0.05;
  /// For like blocks it looks for this many patterns at a time, which share no option.
  std::size_t patterns_a_round = 8;
  std::size_t most_rounds = 3000;
  /// For each row of the master: the columns that it may have, and the patterns that a kind keeps.
  std::size_t columns_a_row = 5;
  std::size_t patterns_a_row = 10;

  /// Dives get this share of the work. Each may pass over this many of its first choices.
  double diving_share = 0.6;
  std::size_t discrepancies = 2;
  double deepest_plunge = 0.5;
  std::size_t most_waiting = 100'000;
};

}  // namespace dlx::detail
