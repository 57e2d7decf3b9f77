#pragma once

#include "run/work.hpp"

#include <cstddef>
#include <cstdint>

namespace dlx::detail {

struct ConsistencyTuning {
  /// Its table has a bit for each pair of options, and each level of its search a word an item.
  std::size_t most_options = 12'000;
  std::size_t most_items = 4000;
  /// It gives up after these probes, unless this share of the options that they removed would
  /// have been left by forced moves alone.
  std::uint64_t probes_to_judge = 30;
  double least_edge = 0.08;
  double priority_of_probing = 10;
  /// Its budget share in a ranking, until there is a cover.
  double budget_share_in_ranking = 0.005;
  /// Where a few covers are wanted, its priority goes with its *nearness*: the work done over the
  /// work left.
  double priority_a_nearness = 500;
  double least_priority = 0.3;
  double most_priority = 40;
  /// It then also goes first on a small problem: for its probing, for as much search again, and
  /// for as long as it is this near. But that ends after this work for each use.
  std::size_t options_to_go_first = 3000;
  double nearness_to_go_first = 0.3;
  Work going_first_a_use = 2000;
  /// A subtree is taken to grow as its options to the power of two to the `squarings`. No option
  /// counts for less than `least_share`, so that of two hopeless items the smaller is chosen.
  int squarings = 4;
  float least_share = 0.0005F;
  /// How much the latest outcome of an option counts against all the earlier ones.
  float smoothing = 0.2F;
};

}  // namespace dlx::detail
