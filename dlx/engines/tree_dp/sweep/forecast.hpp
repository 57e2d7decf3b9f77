#pragma once

#include "engines/tree_dp/plan/plan.hpp"

namespace dlx::detail::tree_dp {

/// The work that is left of a plan, if `spent` has gone on the steps so far and left tables with
/// these numbers of keys.
double work_left(const Plan& plan, std::span<const std::size_t> keys, Work spent);

}  // namespace dlx::detail::tree_dp
