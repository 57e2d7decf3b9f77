#pragma once

#include "model/implied.hpp"

namespace dlx::sudoku::detail {

/// Adds the short sums that follow from the cages, which solvers call innies and outies: some
/// houses add up to a known total, and the cages account for all but a few of their cells. Those of
/// cells that all differ become groups, and the others sums. None has a rule.
void add_implied_sums(Constraints& constraints, Reading reading);

}  // namespace dlx::sudoku::detail
