#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Local search. It proves nothing, but on a large, loose problem it reaches a cover in about
/// linear time, where a tree search gets stuck near the bottom.
MakeEngine make_walk;

}  // namespace dlx::detail
