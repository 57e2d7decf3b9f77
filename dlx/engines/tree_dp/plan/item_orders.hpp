#pragma once

#include "core/subproblem.hpp"

#include <vector>

namespace dlx::detail::tree_dp {

/// Orders of the items that may keep the front of a sweep short. Each holds at least the items
/// with a demand. They are the same on every platform.
std::vector<std::vector<ItemId>> candidate_orders(Context& context, const Problem& problem,
                                                  const Subproblem& subproblem);

}  // namespace dlx::detail::tree_dp
