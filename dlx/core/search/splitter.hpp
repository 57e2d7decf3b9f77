#pragma once

#include "model/part.hpp"
#include "model/task.hpp"
#include "run/context.hpp"

#include <vector>

namespace dlx::detail {

/// One part's share of the tasks that `root` splits into, by the rule of `plain_splitter`.
std::vector<Task> tasks_of_part(Context& context, const Problem& problem, const Task& root,
                                Part part);

}  // namespace dlx::detail
