#pragma once

#include "model/part.hpp"
#include "model/task.hpp"
#include "run/context.hpp"

namespace dlx::detail {

/// One part's share by the rule of `symmetric_splitter`, as tasks with multiples. Nothing unless
/// the problem is very symmetric, and too large for the plain rule ever to get through.
std::optional<Snapshot> symmetric_part(Context& context, const Problem& problem, const Task& root,
                                       Part part);

}  // namespace dlx::detail
