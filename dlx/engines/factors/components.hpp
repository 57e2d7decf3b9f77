#pragma once

#include "state/subproblem.hpp"

#include <vector>

namespace dlx::detail {

/// The pieces of a subproblem that share no item, with all the small ones as one. None of them has
/// anything taken.
std::vector<Subproblem> components(Context& context, const Problem& problem,
                                   const Subproblem& subproblem);

}  // namespace dlx::detail
