#pragma once

#include <dlx/sudoku/reader.hpp>

#include <sstream>

namespace dlx::test {

inline sudoku::Grid grid_of(const std::string& text) {
  std::istringstream input(text);
  return sudoku::Reader(input, "in").next().value().grid.value();
}

inline bool completes(const sudoku::Grid& puzzle, const sudoku::Grid& solution,
                      sudoku::Rules rules = sudoku::Rules::standard) {
  for (int cell = 0; cell < puzzle.shape().cells(); ++cell) {
    if (solution.digit(cell) == 0 || (solution.candidates(cell) & puzzle.candidates(cell)) == 0)
      return false;
  }
  return !find_clash(solution, rules);
}

}  // namespace dlx::test
