#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// The cheapest cover where only one item ties the options together, and only from one side.
/// Pisinger, "A Minimal Algorithm for the 0-1 Knapsack Problem" (1997).
MakeEngine make_knapsack;

}  // namespace dlx::detail
