#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Learns a clause from each dead end. It finds covers, and proves that there are no more.
MakeEngine make_learning;
/// The same search, led by how likely each option is to be in a cover.
MakeEngine make_beliefs;

}  // namespace dlx::detail
