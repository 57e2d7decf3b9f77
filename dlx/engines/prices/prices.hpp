#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Proves the least cost by prices on the items.
MakeEngine make_prices;

}  // namespace dlx::detail
