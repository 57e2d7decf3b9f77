#pragma once

#include "model/task.hpp"

#include <dlx/parts.hpp>

#include <vector>

namespace dlx::detail {

/// Stored parts must go on adding up, so what `tasks_of_part` returns is fixed for this version,
/// and with it how `Links` chooses an item. Another rule needs another version, beside this one.
inline constexpr std::uint32_t splitter_version = 1;

/// One part's share of the tasks that `root` splits into. Throws `Error` if there is no such part.
std::vector<Task> tasks_of_part(const Problem& problem, const Task& root, Part part);

/// The branches of `task` at its first choice, or none if it has no choice left to make.
std::vector<Task> split_once(const Problem& problem, const Task& task);

void check(Part part);

}  // namespace dlx::detail
