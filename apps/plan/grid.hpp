#pragma once

#include "plan/request.hpp"
#include "plan/table.hpp"

namespace dlx::plan {

/// From names down the side and across the top to the columns "row", "column" and "cost". Each name
/// has a row that cannot be chosen, and each cell that is not blank has one that can.
Table unfold_grid(Table grid, const Request& request);

}  // namespace dlx::plan
