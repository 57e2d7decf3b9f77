#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Algorithm X: goes through the whole search tree, so it answers any question in the end.
/// Knuth, "Dancing Links" (2000).
MakeEngine make_backtracking;

}  // namespace dlx::detail
