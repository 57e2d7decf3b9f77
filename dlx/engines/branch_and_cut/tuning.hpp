#pragma once

#include "run/work.hpp"

#include <cstddef>
#include <cstdint>

namespace dlx::detail {

struct BranchAndCutTuning {
  /// Pruning may take as long as listing every cover would.
  double budget_share = 1;
  /// Where items are few, the simplex is quicker than a Lagrangian bound, and has this priority for
  /// its first work. Where they are many, it first lets that bound try, which is enough for a
  /// Sudoku.
  double first_priority = 3;
  Work first_work = 50'000'000;
  Work set_up_a_use = 60;
  Work wait_a_pair_of_items = 50;
  Work longest_wait = 4'000'000;
  /// That bound is at its best where every item is wanted once. There, a root that the first
  /// try does not solve gives way to it for a while, and the more so the more uses it has.
  Work lull_a_use = 60;
  Work first_try = 500'000;
  double priority_in_lull = 0.1;
  /// A solve with more steps than this is going in circles.
  std::uint64_t steps_a_variable = 20;
  /// The work at the root grows by this factor from one dive to the next. In the tree, dives get
  /// a share.
  Work work_between_dives = 8;
  double diving_share = 0.1;

  /// Cuts are added for as long as the last few rounds close this share of the gap, times the
  /// share that they add to the terms. The best cover may be far from the optimum, so the gap is
  /// taken to be at most a few times what all cuts have gained.
  std::size_t most_rounds = 100;
  std::size_t rounds_compared = 3;
  double least_gain = 0.04;
  double gap_a_gain = 4;
  /// A cut must be broken by this much, and lie this far from the solution.
  double least_violation = 0.02;
  double least_depth = 0.03;
  /// It is left out if its cosine with one of the last few is greater.
  double most_overlap = 0.8;
  std::size_t cuts_compared = 200;
  /// A round adds at most this share to the terms.
  double terms_a_round = 0.3;
  std::uint32_t tries_a_clique = 50;
  /// Filling a clique up takes the square of this.
  std::size_t most_lifted = 100;
  /// So does lifting a cover cut.
  std::size_t most_terms_to_lift = 1000;
  std::size_t odd_sets_a_part = 50;
  /// Elimination takes the square of this in bits.
  std::size_t most_rows_to_eliminate = 8000;

  /// A column is probed until it has these samples of each side. The choice is made once this
  /// many in a row are no better.
  float reliable_samples = 2;
  std::uint64_t steps_a_probe = 15;
  std::size_t probes_in_vain = 6;
  /// Probes get this share of the tree's work, and at first this many times the root's.
  double probing_share = 0.5;
  double first_probing = 1;
  /// A plunge ends once its bound has gone this share of the way from the dual bound to the limit.
  double deepest_plunge = 0.5;
  /// Past this, each thread goes on depth first.
  std::size_t bytes_of_frontier = 256 << 20;
  /// The search for dominated options stops here.
  Work dominance_a_use = 40;
};

}  // namespace dlx::detail
