#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Large neighborhood search (LNS): removes some related options from the best cover of a ranking,
/// and solves the hole exactly. Shaw, "Using Constraint Programming and Local Search Methods to
/// Solve Vehicle Routing Problems" (1998).
MakeEngine make_lns;

}  // namespace dlx::detail
