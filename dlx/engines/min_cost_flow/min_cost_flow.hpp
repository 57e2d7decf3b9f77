#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// A cover, or the cheapest, of an *assignment*: the items are of two sides, and each option holds
/// at most one of each. That is a flow, found by shortest augmenting paths. Edmonds and Karp,
/// "Theoretical Improvements in Algorithmic Efficiency for Network Flow Problems" (1972).
MakeEngine make_min_cost_flow;

}  // namespace dlx::detail
