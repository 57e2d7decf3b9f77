#pragma once

#include "state/subproblem.hpp"

#include <vector>

namespace dlx::detail {

/// The parts of a subproblem that share no item. None of them has anything taken.
std::vector<Subproblem> components(const Problem& problem, const Subproblem& subproblem);

/// Orders of the items that may keep the front of a sweep short. Each holds at least the items
/// with a demand. They are the same on every platform.
std::vector<std::vector<ItemId>> candidate_orders(const Problem& problem,
                                                  const Subproblem& subproblem);

}  // namespace dlx::detail
