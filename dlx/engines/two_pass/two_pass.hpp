#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Draws a sample from two passes through all covers, where no other engine can.
MakeEngine make_two_pass;

}  // namespace dlx::detail
