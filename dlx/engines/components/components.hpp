#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Splits a problem into connected components, which share no item, solves each by itself, and
/// joins the answers. Bayardo and Pehoushek, "Counting Models Using Connected Components" (2000).
MakeEngine make_components;

}  // namespace dlx::detail
