#include "model/task.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace dlx::detail {
namespace {

bool is_open(const Step& step) { return step.kind == Step::Kind::open; }

void check_exists(const Problem& problem, OptionId option) {
  if (option >= problem.option_count()) {
    throw Error(fmt::format("there is no option {}; the {} options are numbered from 0", option,
                            problem.option_count()));
  }
}

}  // namespace

Task root_task(const Problem& problem, const Settings& settings) {
  Task task;
  for (const OptionId option : settings.force) {
    check_exists(problem, option);
    if (!problem.has_primary(option)) {
      throw Error(fmt::format(
          "option {} has no primary item, so it is in no cover; do not force it", option));
    }
    task.push_back({option, Step::Kind::forced});
  }
  for (const OptionId option : settings.forbid) {
    check_exists(problem, option);
    task.push_back({option, Step::Kind::forbidden});
  }
  return task;
}

std::optional<Task> split_off_largest(Task& task) {
  const auto first = std::ranges::find_if(task, is_open);
  if (first == task.end()) return std::nullopt;
  Task largest(task.begin(), first + 1);
  largest.back().kind = Step::Kind::forbidden;
  first->kind = Step::Kind::forced;
  return largest;
}

std::optional<Task> split_off_next(Task& task) {
  const auto last = std::find_if(task.rbegin(), task.rend(), is_open);
  if (last == task.rend()) return std::nullopt;
  Task next = task;
  for (Step& step : next) {
    if (is_open(step)) step.kind = Step::Kind::forced;
  }
  task.erase(last.base(), task.end());
  task.back().kind = Step::Kind::forbidden;
  return next;
}

double share(const Task& task) {
  double below = 1;
  double beside = 0;
  for (const Step& step : task) {
    if (step.branches == 0) continue;
    const double with_option = below / step.branches;
    if (is_open(step)) beside += below - with_option;
    below = step.kind == Step::Kind::forbidden ? below - with_option : with_option;
  }
  return below + beside;
}

}  // namespace dlx::detail
