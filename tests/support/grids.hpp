#pragma once

#include <dlx/sudoku/rate.hpp>
#include <dlx/sudoku/reader.hpp>

#include <sstream>

namespace dlx::test {

inline sudoku::Grid grid_of(const std::string& text) {
  std::istringstream input(text);
  return sudoku::Reader(input, "in").next().value().grid.value();
}

inline bool completes(const sudoku::Grid& puzzle, const sudoku::Grid& solution) {
  for (int cell = 0; cell < puzzle.shape().cells(); ++cell) {
    if (solution.digit(cell) == 0 || (solution.candidates(cell) & puzzle.candidates(cell)) == 0)
      return false;
  }
  return !find_clash(solution);
}

/// Whether the steps fill every blank, and keep the solution all the way.
inline bool are_sound(const std::vector<sudoku::Deduction>& steps, sudoku::Grid puzzle,
                      const sudoku::Grid& solution) {
  for (const auto& [technique, reason, placed, removed] : steps) {
    if (placed) puzzle.set_digit(placed->cell, placed->digit);
    for (const auto [cell, digit] : removed) {
      if (solution.digit(cell) == digit) return false;
    }
  }
  return to_line(puzzle) == to_line(solution);
}

}  // namespace dlx::test
