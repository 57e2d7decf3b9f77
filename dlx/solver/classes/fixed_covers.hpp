#pragma once

#include "core/subproblem.hpp"

#include <dlx/symmetry.hpp>

namespace dlx::detail {

/// A problem with as many covers as `rest` has that `image` maps onto themselves. `image` must map
/// the options of `rest` onto themselves.
Problem fixed_covers(Context& context, const Problem& problem, const Subproblem& rest,
                     const Permutation& image);

}  // namespace dlx::detail
