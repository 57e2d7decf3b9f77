#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Conflict-driven clause learning (CDCL): each dead end yields a clause that keeps the search from
/// repeating it. It finds covers, and proves that there are no more. Marques-Silva and Sakallah,
/// "GRASP: A Search Algorithm for Propositional Satisfiability" (1999).
MakeEngine make_cdcl;
/// CDCL that takes the option which belief propagation finds likeliest to be in a cover.
/// Pesant, "From Support Propagation to Belief Propagation in Constraint Programming" (2019).
MakeEngine make_cdcl_bp;

}  // namespace dlx::detail
