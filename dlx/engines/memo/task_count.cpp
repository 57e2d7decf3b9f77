#include "engines/memo/task_count.hpp"

#include "engines/memo/back_walk.hpp"
#include "search/cover_batch.hpp"
#include "state/undoable_links.hpp"

#include <algorithm>

namespace dlx::detail {

TaskCount::TaskCount(Context& context, const Problem& problem, const Task& task, unsigned threads)
    : context_(context) {
  const auto fork = task.begin() + static_cast<std::ptrdiff_t>(first_fork(task));
  {
    UndoableLinks links(context);
    is_dead_end_ = !links.load(problem, std::span(task.begin(), fork));
    if (is_dead_end_) return;
    links.describe(subproblem_);
  }
  Task steps(fork, task.end());
  const auto leading = options_of(steps);
  if (leading) plan_ = Plan::make(context, problem, subproblem_, *leading);
  if (!plan_ || (!steps.empty() && plan_->width() > context.tuning().memo.widest_with_forks))
    return;
  if (!steps.empty()) context.note("forks swept together");
  sweep_.emplace(context, *plan_, threads, std::move(steps));
}

/// Nothing unless they are distinct and all undecided.
std::optional<std::vector<OptionId>> TaskCount::options_of(const Task& steps) const {
  std::vector<OptionId> options;
  for (const Step& step : steps) options.push_back(step.option);
  if (!options.empty() && !std::ranges::includes(sorted(subproblem_.options), sorted(options)))
    return std::nullopt;
  return options;
}

std::vector<Cover> TaskCount::draw(std::size_t draws, Random& random) {
  std::vector<Cover> covers = draw_covers(context_, plan_.value(), total(), draws, random);
  Ticker tick(context_);
  for (Cover& cover : covers) {
    cover.insert(cover.end(), subproblem_.taken.begin(), subproblem_.taken.end());
    std::ranges::sort(cover);
    tick(cover.size());
  }
  return covers;
}

}  // namespace dlx::detail
