#include "lanes/lane_search.hpp"
#include "searcher.hpp"

#include <dlx/sudoku/draft.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <numeric>

namespace dlx::sudoku {
namespace {

/// Solves variations of one puzzle, all within the same limits.
class Trials {
 public:
  explicit Trials(const Settings& settings) : settings_(settings), watchdog_(settings) {}

  [[nodiscard]] std::size_t at_once(const Grid& puzzle) const {
    return detail::suits_lanes(puzzle, settings_) ? puzzle.shape().cells() : 1;
  }

  std::vector<std::optional<Grid>> solve(std::span<const Grid> grids) {
    std::vector<std::optional<Grid>> solutions;
    for (auto& [solution, status, statistics] :
         searcher_.solve(grids, watchdog_.remaining(nodes_))) {
      note(status, statistics);
      solutions.push_back(std::move(solution));
    }
    return solutions;
  }

  /// Shows the first few solutions, and returns whether those are all. The 9x9 solver is quicker at
  /// trials, so it gives just one.
  bool list_some(const Grid& puzzle, const std::function<void(const Grid&)>& visit) {
    if (at_once(puzzle) > 1) {
      const auto first = solve({&puzzle, 1}).front();
      if (first) visit(*first);
      return !first;
    }
    int left = 200;
    const auto [count, status, statistics] = searcher_.for_each(
        puzzle,
        [&](const Grid& solution) {
          visit(solution);
          return --left > 0;
        },
        watchdog_.remaining(nodes_));
    note(status, statistics);
    return status == Status::complete;
  }

  bool should_stop() {
    if (reason_ == StopReason::none) reason_ = watchdog_.stop_reason(nodes_);
    return reason_ != StopReason::none;
  }

  template <class Value>
  [[nodiscard]] Result<std::optional<Value>> result(std::optional<Value> value) const {
    const Statistics statistics{nodes_, watchdog_.seconds(), false, reason_};
    if (reason_ != StopReason::none) return {std::nullopt, Status::stopped, statistics};
    return {std::move(value), Status::complete, statistics};
  }

 private:
  void note(Status status, const Statistics& statistics) {
    nodes_ += statistics.nodes;
    if (status == Status::stopped) reason_ = statistics.stop_reason;
  }

  const Settings& settings_;
  Watchdog watchdog_;
  detail::Searcher searcher_;
  std::uint64_t nodes_ = 0;
  StopReason reason_ = StopReason::none;
};

}  // namespace

// Each trial asks for a solution with a new digit in one cell. It shows new digits in many cells,
// or else settles that one, which makes the later trials easier.
Result<std::optional<Grid>> true_candidates(const Grid& puzzle, const Settings& settings) {
  Trials trials(settings);
  const int cells = puzzle.shape().cells();
  Grid seen = puzzle;
  for (int cell = 0; cell < cells; ++cell) seen.set_candidates(cell, 0);
  const auto see = [&](const Grid& solution) {
    for (int cell = 0; cell < cells; ++cell)
      seen.set_candidates(cell, seen.candidates(cell) | solution.candidates(cell));
  };
  if (trials.list_some(puzzle, see))
    return trials.result(seen.candidates(0) != 0 ? std::optional(seen) : std::nullopt);
  Grid possible = puzzle;
  while (seen != possible && !trials.should_stop()) {
    std::vector<int> asked;
    std::vector<Grid> grids;
    for (int cell = 0; cell < cells && grids.size() < trials.at_once(puzzle); ++cell) {
      const Digits unseen = possible.candidates(cell) & ~seen.candidates(cell);
      if (unseen == 0) continue;
      asked.push_back(cell);
      grids.emplace_back(possible).set_candidates(cell, unseen);
    }
    const auto solutions = trials.solve(grids);
    for (std::size_t i = 0; i < asked.size(); ++i) {
      const std::optional<Grid>& solution = solutions[i];
      solution ? see(*solution) : possible.set_candidates(asked[i], seen.candidates(asked[i]));
    }
  }
  return trials.result<Grid>(std::move(possible));
}

Result<std::optional<std::vector<Candidate>>> spare_givens(const Grid& puzzle,
                                                           const Settings& settings) {
  using Givens = std::vector<Candidate>;
  Trials trials(settings);
  if (!trials.solve({&puzzle, 1}).front()) return trials.result<Givens>(std::nullopt);
  Givens spare;
  for (int cell = 0; cell < puzzle.shape().cells() && !trials.should_stop();) {
    Givens asked;
    std::vector<Grid> grids;
    for (; cell < puzzle.shape().cells() && grids.size() < trials.at_once(puzzle); ++cell) {
      if (puzzle.digit(cell) == 0) continue;
      asked.push_back({cell, puzzle.digit(cell)});
      grids.emplace_back(puzzle).set_candidates(cell, ~puzzle.candidates(cell));
    }
    const auto solutions = trials.solve(grids);
    for (std::size_t i = 0; i < asked.size(); ++i) {
      if (!solutions[i]) spare.push_back(asked[i]);
    }
  }
  return trials.result<Givens>(std::move(spare));
}

}  // namespace dlx::sudoku
