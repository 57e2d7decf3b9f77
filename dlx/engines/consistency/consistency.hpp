#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// A search that maintains arc consistency: it drops every option which conflicts with all that
/// some item has left. A node costs far more than backtracking's, and pays where options stand for
/// combinations of others. Sabin and Freuder, "Contradicting Conventional Wisdom in Constraint
/// Satisfaction" (1994).
MakeEngine make_consistency;

}  // namespace dlx::detail
