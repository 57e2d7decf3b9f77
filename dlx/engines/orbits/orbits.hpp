#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Finds the symmetries of a problem, leaves out the branches that mirror others, and hands the
/// rest back to the scheduler. It also goes on with a count whose tasks have weights.
MakeEngine make_orbits;

}  // namespace dlx::detail
