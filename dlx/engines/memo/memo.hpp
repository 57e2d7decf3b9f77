#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Counts without visiting, by merging partial covers that have the same future.
MakeEngine make_memo;

}  // namespace dlx::detail
