#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Goes through the whole search tree, so it answers any question in the end.
MakeEngine make_backtracking;

}  // namespace dlx::detail
