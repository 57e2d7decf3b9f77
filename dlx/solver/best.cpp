#include "solver/queries.hpp"
#include "solver/scheduler.hpp"

#include <fmt/format.h>

namespace dlx {
namespace detail {

Result<Ranking> best(const Setup& setup, const Settings& settings, const BestQuery& query) {
  if (query.top == 0 || query.top > max_top)
    throw Error(fmt::format("cannot rank {} covers; ask for 1 to {}", query.top, max_top));
  const Problem& problem = setup.problem;
  Context context(settings, setup.tuning, setup.trace);
  Task task = root_task(problem, settings);
  std::optional<Subproblem> left;
  std::optional<Objective> objective;
  Result<Ranking> result;
  try {
    Objective::check(context, problem);
    left = restrict_to(context, problem, task);
    if (left) objective.emplace(context, problem, *left, query.goal);
  } catch (const Stopped&) {
    result.status = Status::stopped;
  }
  if (!objective) {
    result.statistics = context.finish(result.status);
    if (result.status == Status::complete) result.statistics.visited = 0;
    if (!query.prune) result.value.count = 0;
    return result;
  }

  Scheduler scheduler(context, {.problem = problem,
                                .kind = Question::Kind::best,
                                .root = std::move(task),
                                .limit = query.top,
                                .objective = &*objective,
                                .left = &left.value(),
                                .memo = query.prune ? Memo::automatic : Memo::never,
                                .shelf = setup.shelf});
  scheduler.run();
  result = scheduler.result(scheduler.findings().take_ranking());
  if (query.prune) return result;
  result.value.bound.reset();
  result.value.count = scheduler.findings().at_least().to_uint64();
  return result;
}

}  // namespace detail

Result<Ranking> best(const Problem& problem, const Settings& settings, const BestQuery& query) {
  return detail::best(detail::Setup{problem}, settings, query);
}

}  // namespace dlx
