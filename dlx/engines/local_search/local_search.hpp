#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Local search: takes an option, and ejects those in its way. Items that stay uncovered grow more
/// urgent. It proves nothing, but on a large, loose problem it reaches a cover in about linear
/// time, where a tree search gets stuck near the bottom. Morris, "The Breakout Method for Escaping
/// from Local Minima" (1993).
MakeEngine make_local_search;

}  // namespace dlx::detail
