#pragma once

#include "model/task.hpp"
#include "run/context.hpp"

#include <dlx/symmetry.hpp>

namespace dlx::detail {

/// As `symmetry_group`. Throws `Stopped`.
Group find_group(Context& context, const Problem& problem, const Task& root);

}  // namespace dlx::detail
