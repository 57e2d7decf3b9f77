#pragma once

#include "model/task.hpp"

#include <dlx/count.hpp>

#include <vector>

namespace dlx::detail {

/// Parts of different versions do not add up. Raise it with any change in what `tasks_of_part`
/// returns, which includes a change in how `Links` chooses an item.
inline constexpr std::uint32_t splitter_version = 1;

/// One part's share of the tasks that `root` splits into. Throws `Error` if there is no such part.
std::vector<Task> tasks_of_part(const Problem& problem, const Task& root, Part part);

/// The branches of `task` at its first choice, or none if it has no choice left to make.
std::vector<Task> split_once(const Problem& problem, const Task& task);

void check(Part part);

}  // namespace dlx::detail
