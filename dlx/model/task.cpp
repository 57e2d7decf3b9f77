#include "model/task.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace dlx::detail {
Task root_task(const Problem& problem, const Settings& settings) {
  Task task;
  for (const OptionId option : settings.force) {
    if (!problem.has_primary(option)) {
      throw Error(fmt::format(
          "option {} has no primary item, so it is in no cover; do not force it", option));
    }
    task.push_back({option, Step::Kind::forced});
  }
  for (const OptionId option : settings.forbid) {
    static_cast<void>(problem.cost(option));  // Throws if there is no such option.
    task.push_back({option, Step::Kind::forbidden});
  }
  return task;
}

std::size_t fork_count(const Task& task) {
  return static_cast<std::size_t>(std::ranges::count_if(task, &Step::is_fork));
}

std::size_t first_fork(const Task& task) {
  return static_cast<std::size_t>(std::ranges::find_if(task, &Step::is_fork) - task.begin());
}

std::optional<Task> split_off_largest(Task& task) {
  const auto first = std::ranges::find_if(task, &Step::is_fork);
  if (first == task.end()) return std::nullopt;
  Task largest(task.begin(), first + 1);
  largest.back() = first->other_side();
  *first = first->this_side();
  return largest;
}

std::optional<Task> split_off_next(Task& task) {
  const auto last = std::find_if(task.rbegin(), task.rend(), std::mem_fn(&Step::is_fork));
  if (last == task.rend()) return std::nullopt;
  Task next = task;
  for (Step& step : next) step = step.this_side();
  task.erase(last.base(), task.end());
  task.back() = task.back().other_side();
  return next;
}

Share share(const Task& task) {
  constexpr double vanishing = 1e-200;  // Far above the slow denormal numbers.
  double below = 1;
  double beside = 0;
  for (const Step& step : task) {
    if (step.branches == 0) continue;
    const double with_option = below / step.branches;
    const double this_side = step.takes() ? with_option : below - with_option;
    if (step.is_fork()) beside += below - this_side;
    below = this_side;
    if (below < vanishing) break;
  }
  return {below + beside, below};
}

double total_share(std::span<const Task> tasks) {
  double total = 0;
  for (const Task& task : tasks) total += share(task).whole;
  return total;
}

}  // namespace dlx::detail
