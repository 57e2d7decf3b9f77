#pragma once

#include "model/part.hpp"
#include "model/task.hpp"
#include "run/context.hpp"

#include <vector>

namespace dlx::detail {

/// One part's share of the tasks that `root` splits into, by the rule of `splitter_version`.
std::vector<Task> tasks_of_part(Context& context, const Problem& problem, const Task& root,
                                Part part);

/// The branches of `task`, which has no fork, at its first choice. None if it has no choice left.
std::vector<Task> split_once(Context& context, const Problem& problem, const Task& task);

}  // namespace dlx::detail
