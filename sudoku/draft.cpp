#include "trials.hpp"

#include <dlx/sudoku/draft.hpp>

namespace dlx::sudoku {

using detail::Trials;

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
