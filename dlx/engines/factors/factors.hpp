#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Hands the parts of a problem that share no item back to the scheduler, and joins the
/// answers.
MakeEngine make_factors;

}  // namespace dlx::detail
