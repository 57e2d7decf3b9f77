#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Branch and bound on a Lagrangian bound. With a price on each item, a cover costs the sum of the
/// prices plus the reduced costs of its options, so any prices bound it from below. Fisher, "The
/// Lagrangian Relaxation Method for Solving Integer Programming Problems" (1981).
MakeEngine make_lagrangian;

}  // namespace dlx::detail
