#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// The cheapest cover of a *facility location* problem: each client takes a site whose color says
/// that it is open. It branches on the sites alone, with a Lagrangian bound that prices the
/// clients. Beasley, "Lagrangean Heuristics for Location Problems" (1993).
MakeEngine make_facility;

}  // namespace dlx::detail
