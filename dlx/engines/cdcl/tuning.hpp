#pragma once

#include "run/work.hpp"

#include <cstddef>
#include <cstdint>

namespace dlx::detail {

struct CdclTuning {
  /// A clause's glue is the number of decision levels in it. At `poor_glue`, plain CDCL has a
  /// priority of 1, and at `good_glue` the one guided by beliefs has. The first priority falls with
  /// the glue as the second rises, within these bounds.
  double poor_glue = 26;
  double good_glue = 6;
  double least_priority = 0.5;
  double most_priority = 5;
  /// Past this many conflicts, luck has run out, and plain CDCL leads whatever the glue.
  std::uint64_t many_conflicts = 3000;
  double late_priority = 4;
  /// The conflicts of the shortest run. Beliefs go wrong early or not at all, so theirs are
  /// short.
  std::uint64_t run_by_conflicts = 300;
  std::uint64_t run_by_beliefs = 30;
  /// Threads trade the clauses of at most this glue at each restart, and so keep their runs short.
  std::uint32_t glue_to_share = 40;
  std::uint64_t longest_shared_run = 100;
  /// The interval grows as the square root of the times that clauses were forgotten.
  std::uint64_t conflicts_before_forgetting = 500;
  double share_kept = 0.3;
  /// Each conflict counts this much more than the one before.
  float activity_growth = 1.02F;
  /// Past this many open rows, only those that were most active at the last restart are compared.
  std::size_t rows_compared = 1000;
  /// Where conflicts lead, the search gets this many times the work of the beliefs.
  Work search_between_beliefs = 5;
  /// Where beliefs lead: the passes before the first decision, and the open rows for each further
  /// decision that one pass must serve.
  int first_passes = 10;
  std::size_t rows_a_decision = 200;
  /// Its first run is bolder, which gets through a large, loose problem sooner.
  std::size_t rows_a_first_decision = 30;
  double priority_of_first_run = 3;
  float noise = 0.1F;
};

}  // namespace dlx::detail
