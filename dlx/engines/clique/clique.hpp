#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// The cheapest cover where no item needs anything, so that it is the heaviest *clique*: a set of
/// options that all agree. Its bound colors the options so that those of one color all clash. San
/// Segundo and others, "An Exact Bit-Parallel Algorithm for the Maximum Clique Problem" (2011).
MakeEngine make_clique;

}  // namespace dlx::detail
