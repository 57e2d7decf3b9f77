#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Starts over again and again, each time another way and wiser about the items that fail. No
/// unlucky early choice holds up a first cover, and a run that gets through refutes or counts.
MakeEngine make_restarts;

}  // namespace dlx::detail
