#pragma once

#include "core/incidence.hpp"

#include <dlx/why.hpp>

namespace dlx::detail {

/// Of the arguments that it finds against what `task` leaves of `problem`, the one with the fewest
/// different multipliers. The engines take the first that holds; this is for a person to read.
std::optional<Argument> plainest_argument(Context& context, const Problem& problem,
                                          const Task& task, const ItemFilter& may_weigh = {});

}  // namespace dlx::detail
