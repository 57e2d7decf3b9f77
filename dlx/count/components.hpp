#pragma once

#include "state/subproblem.hpp"

#include <vector>

namespace dlx::detail {

/// The pieces of a subproblem that share no item. None of them has anything taken.
std::vector<Subproblem> components(const Problem& problem, const Subproblem& subproblem);

}  // namespace dlx::detail
