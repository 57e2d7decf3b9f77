#pragma once

#include "plan/groups.hpp"
#include "plan/quotas.hpp"

namespace dlx::plan {

/// What each rule asks of each of its groups. A price that is typed is written as the costs are.
Quotas make_quotas(Columns& columns, std::span<const Rule> rules, const Notation& of_costs,
                   const Warn& warn);

}  // namespace dlx::plan
