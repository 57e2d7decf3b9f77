#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Branch and cut, for a ranking: the exact optimum of the linear relaxation, with colors,
/// tightened by cliques and odd sets.
MakeEngine make_cuts;

}  // namespace dlx::detail
