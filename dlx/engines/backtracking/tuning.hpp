#pragma once

#include "run/work.hpp"

#include <cstdint>

namespace dlx::detail {

struct BacktrackingTuning {
  /// It runs alone at first, so that an easy problem meets no other engine: for a few times what
  /// loading takes, for a dive to the bottom of the tree, and in a count for as long as planning
  /// a small dynamic program would take.
  Work opening_a_use = 80;
  std::uint64_t opening_nodes_an_item = 1;
  Work opening_of_count = 2'000'000;
  /// Its priority where its own progress is all that a checkpoint may get.
  double priority_with_checkpoint = 0.25;
  /// Threads seldom wait for each other at these sizes of batch.
  std::uint64_t covers_shown_together = 32;
  std::uint64_t covers_ranked_together = 1024;
  std::uint64_t options_ranked_together = 100'000;
};

}  // namespace dlx::detail
