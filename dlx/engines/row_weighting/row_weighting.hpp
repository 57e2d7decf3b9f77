#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// A local search for cheap coverings and packings. It stays cheaper than the best cover, so some
/// items are broken, and those grow more urgent for as long as they are. Gao and others, "An
/// Efficient Local Search Heuristic with Row Weighting for the Unicost Set Covering Problem"
/// (2015).
MakeEngine make_row_weighting;

}  // namespace dlx::detail
