#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Dynamic programming on a tree decomposition. It counts without visiting, by merging the partial
/// covers that have the same future. Dechter, "Bucket Elimination: A Unifying Framework for
/// Reasoning" (1999).
MakeEngine make_tree_dp;

}  // namespace dlx::detail
