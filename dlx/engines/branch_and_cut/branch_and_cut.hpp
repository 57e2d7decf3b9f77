#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Branch and cut, for a ranking. Its bound is the optimum of the linear relaxation, tightened by
/// cuts: cliques, odd sets and covers. Hoffman and Padberg, "Solving Airline Crew Scheduling
/// Problems by Branch-and-Cut" (1993).
MakeEngine make_branch_and_cut;

}  // namespace dlx::detail
