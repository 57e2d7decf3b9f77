#include "solver/queries.hpp"
#include "solver/solve.hpp"

#include <dlx/verify.hpp>

#include <fmt/format.h>

#include <cmath>

namespace dlx {
namespace detail {
namespace {

RankedCover ranked(const Problem& problem, const Cover& cover) {
  Total total = 0;
  for (const OptionId option : cover) total += problem.cost(option);
  return {static_cast<Cost>(total), sorted(cover)};
}

}  // namespace

Result<Ranking> best(const Setup& setup, const Settings& settings, const BestQuery& query) {
  if (query.top == 0 || query.top > max_top)
    throw Error(fmt::format("cannot rank {} covers; ask for 1 to {}", query.top, max_top));
  if (!(query.gap >= 0))
    throw Error(fmt::format("the gap is {}; give a percentage of 0 or more", query.gap));
  const Problem& problem = setup.problem;
  Context context(settings, setup.tuning, setup.trace);
  Task task = root_task(problem, settings);
  if (const auto flaw = query.start ? verify(problem, *query.start, settings) : std::nullopt)
    throw Error("the start is no cover: " + flaw->message);
  std::optional<Subproblem> left;
  std::optional<Objective> objective;
  Result<Ranking> result;
  result.status = context.until_stopped([&] {
    Objective::check(context, problem);
    left = restrict_to(context, problem, task);
    if (left) objective.emplace(context, problem, *left, query.goal);
  });
  if (!objective) {
    result.statistics = context.finish(result.status);
    if (result.status == Status::complete) result.statistics.visited = 0;
    if (!query.prune) result.value.count = 0;
    if (query.start) result.value.covers.push_back(ranked(problem, *query.start));
    return result;
  }

  Solve solving(context, {.problem = problem,
                          .kind = Question::Kind::best,
                          .root = std::move(task),
                          .limit = query.top,
                          .objective = &*objective,
                          .left = &left.value(),
                          .memo = query.prune ? Memo::automatic : Memo::never,
                          .shelf = setup.shelf,
                          .query = &query});
  if (query.start) solving.findings().offer(*query.start);
  solving.run();
  result = solving.result(solving.findings().take_ranking());
  if (query.prune) return result;
  result.value.bound.reset();
  result.value.count = solving.findings().at_least().to_uint64();
  return result;
}

}  // namespace detail

double gap_percent(Cost cost, Cost bound) {
  if (cost == bound) return 0;
  if (cost == 0) return std::numeric_limits<double>::infinity();
  return 100 *
         std::abs(static_cast<double>(detail::Total{cost} - bound) / static_cast<double>(cost));
}

Result<Ranking> best(const Problem& problem, const Settings& settings, const BestQuery& query) {
  return detail::best(detail::Setup{problem}, settings, query);
}

}  // namespace dlx
