#pragma once

#include "model/constraints.hpp"

namespace dlx::sudoku::detail {

/// Adds sums that follow from two or more of the rules' sums. Two that share most of their cells
/// have a short difference. Those that run through the same regions have tighter bounds together,
/// since each region has only one of each high or low digit.
void add_combined_sums(Constraints& constraints);

}  // namespace dlx::sudoku::detail
