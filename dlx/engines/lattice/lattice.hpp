#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Finds covers of a problem whose items all want exact sums, such as a design with a prescribed
/// group. The whole-number solutions of such equations form a *lattice*, in which the covers are
/// short vectors. It works in floating point, so it proves nothing. Wassermann, "Finding Simple
/// t-Designs with Enumeration Techniques" (1998).
MakeEngine make_lattice;

}  // namespace dlx::detail
