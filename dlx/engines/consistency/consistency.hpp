#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// A search that drops every option which conflicts with all that some item has left. A node costs
/// far more than backtracking's, and pays where options stand for combinations of others.
MakeEngine make_consistency;

}  // namespace dlx::detail
