#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Improves the best cover of a ranking, by freeing a part of it and handing that back to the
/// scheduler.
MakeEngine make_neighborhoods;

}  // namespace dlx::detail
