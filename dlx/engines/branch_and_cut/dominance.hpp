#pragma once

#include "core/branch_and_bound/domain.hpp"

namespace dlx::detail::branch_and_cut {

/// Where items only want to be covered, it drops each option that another can replace in any cover
/// at no greater cost. One cheapest cover stays. The domain must be at the root.
void drop_dominated(Context& context, const Objective& objective, Domain& domain);

}  // namespace dlx::detail::branch_and_cut
