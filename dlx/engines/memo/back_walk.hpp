#pragma once

#include "engines/memo/plan.hpp"

#include <dlx/random.hpp>

namespace dlx::detail {

/// Uniform and independent draws among the `total` covers of a plan, without the options taken
/// before it. They depend on the plan and on `random` alone. Throws `Stopped` or
/// `MemoryBudget::Exhausted`.
std::vector<Cover> draw_covers(Context& context, const Plan& plan, const BigCount& total,
                               std::size_t draws, Random& random);

}  // namespace dlx::detail
