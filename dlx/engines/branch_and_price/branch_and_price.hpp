#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Branch and price, for a problem that is made of *blocks*, such as bins or nurses,
/// which only a few items link. It puts prices on those, and solves each block exactly, which gives
/// a far better bound than the linear relaxation. Barnhart and others, "Branch-and-Price: Column
/// Generation for Solving Huge Integer Programs" (1998).
MakeEngine make_branch_and_price;

}  // namespace dlx::detail
