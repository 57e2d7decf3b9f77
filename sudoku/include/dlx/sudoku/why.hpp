#pragma once

#include <dlx/sudoku/solve.hpp>

namespace dlx::sudoku {

/// Clues that no solution can satisfy, by cell and then by digit.
struct Conflict {
  std::vector<Candidate> givens{};
  /// What pencil marks leave out.
  std::vector<Candidate> ruled_out{};
  /// The cages, lines and other rules that have cells, by their places in `Grid::rules()`. A rule
  /// of the whole grid is no clue, and always holds.
  std::vector<std::size_t> marks{};
};

/// A solution, or else a conflict. With the status `complete`, none of its clues can be spared. If
/// `stopped`, it is the smallest so far, if any.
struct Explanation {
  std::optional<Grid> solution{};
  std::optional<Conflict> conflict{};
};

Result<Explanation> why(const Grid& grid, const Settings& settings = {});

}  // namespace dlx::sudoku
