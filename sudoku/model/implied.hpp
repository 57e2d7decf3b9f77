#pragma once

#include "model/constraints.hpp"

namespace dlx::sudoku::detail {

/// Who reads the constraints. A search on digits gains from more of what they imply than an
/// exact-cover model does, where each costs options.
enum class Reading { model, rater, digit_search };

/// Says the constraints in a stronger form, with the same solutions. It adds the implied sums, and
/// lists the sets of each group with a sum, unless they are too many. A line whose cells differ
/// loses the paths that repeat a digit, and becomes a group if their order does not matter.
void add_implied(Constraints& constraints, Reading reading);

}  // namespace dlx::sudoku::detail
