#include "borrowed_settings.hpp"
#include "lanes/lane_search.hpp"

#include <dlx/search.hpp>
#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/solve.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <limits>

namespace dlx::sudoku {
namespace {

/// The hardest known puzzles take a few thousand. A grid that needs more has very many solutions
/// or a deep contradiction, and the engine is better at both.
constexpr std::uint64_t most_rounds = 20'000;

/// Gives each grid to the 9x9 solver if it can, and to the engine if not or if that one gives up.
template <class Value, class FromJob, class ByEngine>
std::vector<Result<Value>> answer_each(std::span<const Grid> grids, const Settings& settings,
                                       Rules rules, std::uint64_t limit, FromJob from_job,
                                       ByEngine by_engine) {
  const Watchdog watchdog(settings);
  std::vector<detail::BoardJob> jobs;
  jobs.reserve(grids.size());
  for (const Grid& grid : grids) {
    if (detail::suits_lanes(grid.shape(), rules, settings))
      jobs.push_back({detail::to_board(grid)});
  }
  if (!jobs.empty()) run_jobs(jobs, limit, watchdog.allowance(0, most_rounds), settings.kernel);
  const double seconds_each =
      watchdog.seconds() / static_cast<double>(std::max<std::size_t>(jobs.size(), 1));

  std::vector<Result<Value>> results;
  results.reserve(grids.size());
  std::optional<Model> model;
  auto job = jobs.begin();
  for (const Grid& grid : grids) {
    if (detail::suits_lanes(grid.shape(), rules, settings) && !(job++)->gave_up) {
      results.push_back(from_job(job[-1]));
      results.back().statistics = {job[-1].nodes, seconds_each};
      continue;
    }
    if (!model || model->shape() != grid.shape()) model.emplace(grid.shape(), rules);
    results.push_back(by_engine(*model, detail::borrowed_settings(*model, grid, settings)));
  }
  return results;
}

}  // namespace

std::size_t batch_size(Shape shape, Rules rules, const Settings& settings) {
  // Enough to keep the lanes full, or to repay the building of a model.
  if (detail::suits_lanes(shape, rules, settings)) return 512;
  return shape.size() <= 9 ? 32 : 1;
}

std::vector<Result<std::optional<Grid>>> solve(std::span<const Grid> grids,
                                               const Settings& settings, const SolveQuery& query) {
  using Answer = Result<std::optional<Grid>>;
  const auto from_job = [](const detail::BoardJob& job) {
    return job.solutions == 0 ? Answer{} : Answer{detail::to_grid(job.board)};
  };
  const auto by_engine = [](const Model& model, const Settings& with_givens) {
    const auto found = dlx::solve(model.problem(), with_givens);
    return Answer{found.value ? std::optional(model.decode(*found.value)) : std::nullopt,
                  found.status, found.statistics};
  };
  return answer_each<std::optional<Grid>>(grids, settings, query.rules, 1, from_job, by_engine);
}

std::vector<Result<BigCount>> count(std::span<const Grid> grids, const Settings& settings,
                                    const CountQuery& query) {
  if (query.limit == 0) throw Error("a limit of 0 solutions counts nothing; give 1 or more");
  const std::uint64_t limit = query.limit.value_or(std::numeric_limits<std::uint64_t>::max());
  const auto from_job = [&](const detail::BoardJob& job) {
    return Result<BigCount>{job.solutions,
                            job.solutions == limit ? Status::limit_reached : Status::complete};
  };
  const auto by_engine = [&](const Model& model, const Settings& with_givens) {
    return dlx::count(model.problem(), with_givens, {.limit = query.limit});
  };
  return answer_each<BigCount>(grids, settings, query.rules, limit, from_job, by_engine);
}

Result<std::optional<Grid>> solve(const Grid& grid, const Settings& settings,
                                  const SolveQuery& query) {
  return solve({&grid, 1}, settings, query).front();
}

Result<BigCount> count(const Grid& grid, const Settings& settings, const CountQuery& query) {
  return count({&grid, 1}, settings, query).front();
}

}  // namespace dlx::sudoku
