#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Orbital branching: finds the symmetries of a problem, leaves out the branches that mirror
/// others, and solves each of the rest by itself. It also goes on with a count whose tasks have
/// multiples. Ostrowski, Linderoth, Rossi and Smriglio, "Orbital Branching" (2011).
MakeEngine make_orbital;

}  // namespace dlx::detail
