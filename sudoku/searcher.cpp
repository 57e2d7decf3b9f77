#include "searcher.hpp"

#include "lanes/lane_search.hpp"
#include "model/constraints.hpp"

#include <dlx/search.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <limits>

namespace dlx::sudoku::detail {
namespace {

/// The hardest known puzzles take a few thousand. A grid that needs more has very many solutions
/// or a deep contradiction, and the engine is better at both.
constexpr std::uint64_t most_rounds = 20'000;

/// Whether nothing tells the digits apart, as when a setter tries a layout. Then each solution
/// stands for one with every order of the first row.
bool is_bare_layout(const Grid& grid, const Settings& settings) {
  return !grid.is_plain() && settings.force.empty() && settings.forbid.empty() &&
         grid == Grid(grid.shape()) && Constraints(grid).treats_digits_alike();
}

/// Whether that many digits have at least `count` orders.
bool have_orders(int digits, std::uint64_t count) {
  for (; digits > 1; --digits) count = (count - 1) / static_cast<std::uint64_t>(digits) + 1;
  return count == 1;
}

/// What the first try found, or else what `by_engine` does within the limits that are left.
template <class Value, class ByEngine>
Result<Value> unless_given_up(const FirstTry::Outcome& first, Value value, const Watchdog& watchdog,
                              ByEngine by_engine) {
  const Statistics& spent = first.solutions.statistics;
  if (!first.gave_up) return {std::move(value), first.solutions.status, spent};
  Settings rest = watchdog.remaining(spent.nodes);
  std::erase(rest.without, FirstTry::name);
  Result<Value> result = by_engine(rest);
  result.statistics.nodes += spent.nodes;
  result.statistics.seconds += spent.seconds;
  return result;
}

}  // namespace

const Model& Searcher::model_for(const Grid& grid) {
  if (!model_ || !model_->is_for(grid)) {
    model_ = Model::for_rules_of(grid);
    solver_.reset();
  } else if (!solver_ && grid.shape().size() <= 9) {
    solver_.emplace(model_->problem());
  }
  return *model_;
}

template <class Value, class FromJob, class Otherwise>
std::vector<Result<Value>> Searcher::answer_each(std::span<const Grid> grids,
                                                 const Settings& settings, std::uint64_t limit,
                                                 FromJob from_job, Otherwise otherwise) {
  const Watchdog watchdog(settings);
  std::vector<BoardJob> jobs;
  jobs.reserve(grids.size());
  for (const Grid& grid : grids) {
    if (suits_lanes(grid, settings)) jobs.push_back({to_board(grid)});
  }
  if (!jobs.empty()) run_jobs(jobs, limit, watchdog.allowance(0, most_rounds), settings.kernel);
  const double seconds_each =
      watchdog.seconds() / static_cast<double>(std::max<std::size_t>(jobs.size(), 1));

  std::vector<Result<Value>> results;
  results.reserve(grids.size());
  auto job = jobs.begin();
  for (const Grid& grid : grids) {
    if (suits_lanes(grid, settings) && !(job++)->gave_up) {
      results.push_back(from_job(job[-1]));
      results.back().statistics = {job[-1].nodes, seconds_each};
    } else {
      results.push_back(otherwise(grid));
    }
  }
  return results;
}

Result<std::optional<Grid>> Searcher::solve_by_engine(const Grid& grid, const Settings& settings) {
  const Model& model = model_for(grid);
  Settings with_givens = model.settings_for(grid, by_reference(settings));
  if (is_bare_layout(grid, settings)) {
    for (int cell = 0; cell < grid.shape().size(); ++cell)
      with_givens.force.push_back(model.option(cell, cell + 1));
  }
  const auto found =
      solver_ ? solver_->solve(with_givens) : dlx::solve(model.problem(), with_givens);
  return {found.value ? std::optional(model.decode(*found.value)) : std::nullopt, found.status,
          found.statistics};
}

Result<BigCount> Searcher::count_by_engine(const Grid& grid, const Settings& settings,
                                           std::optional<std::uint64_t> limit) {
  if (limit && have_orders(grid.shape().size(), *limit) && is_bare_layout(grid, settings)) {
    const auto [solution, status, statistics] = solve_by_engine(grid, settings);
    return {solution ? *limit : 0, solution ? Status::limit_reached : status, statistics};
  }
  const Model& model = model_for(grid);
  const Settings with_givens = model.settings_for(grid, by_reference(settings));
  return solver_ ? solver_->count(with_givens, {.limit = limit})
                 : dlx::count(model.problem(), with_givens, {.limit = limit});
}

std::vector<Result<std::optional<Grid>>> Searcher::solve(std::span<const Grid> grids,
                                                         const Settings& settings) {
  using Answer = Result<std::optional<Grid>>;
  const auto from_job = [](const BoardJob& job) {
    return job.solutions == 0 ? Answer{} : Answer{to_grid(job.board)};
  };
  return answer_each<std::optional<Grid>>(grids, settings, 1, from_job, [&](const Grid& grid) {
    const Watchdog watchdog(settings);
    std::optional<Grid> solution;
    auto first = first_try_.run(grid, settings, 1, [&](const Grid& found) {
      solution = found;
      return true;
    });
    if (solution) first.solutions.status = Status::complete;
    return unless_given_up(first, std::move(solution), watchdog,
                           [&](const Settings& rest) { return solve_by_engine(grid, rest); });
  });
}

std::vector<Result<BigCount>> Searcher::count(std::span<const Grid> grids, const Settings& settings,
                                              std::optional<std::uint64_t> limit) {
  if (limit == 0) throw Error("a limit of 0 solutions counts nothing; give 1 or more");
  const std::uint64_t most = limit.value_or(std::numeric_limits<std::uint64_t>::max());
  const auto from_job = [&](const BoardJob& job) {
    return Result<BigCount>{job.solutions,
                            job.solutions == most ? Status::limit_reached : Status::complete};
  };
  return answer_each<BigCount>(grids, settings, most, from_job, [&](const Grid& grid) {
    const Watchdog watchdog(settings);
    const auto first = first_try_.run(grid, settings, most, {});
    return unless_given_up(
        first, BigCount(first.solutions.value), watchdog,
        [&](const Settings& rest) { return count_by_engine(grid, rest, limit); });
  });
}

Result<std::uint64_t> Searcher::for_each(const Grid& grid, const SolutionVisitor& visit,
                                         const Settings& settings) {
  const Watchdog watchdog(settings);
  const auto first =
      first_try_.run(grid, settings, std::numeric_limits<std::uint64_t>::max(), visit);
  return unless_given_up(first, first.solutions.value, watchdog, [&](const Settings& rest) {
    const Model& model = model_for(grid);
    return dlx::for_each(
        model.problem(),
        [&](std::span<const OptionId> cover) { return visit(model.decode(cover)); },
        model.settings_for(grid, by_reference(rest)));
  });
}

}  // namespace dlx::sudoku::detail
