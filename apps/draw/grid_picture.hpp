#pragma once

#include "draw/svg.hpp"

#include <dlx/sudoku/grid.hpp>

#include <string>

namespace dlx::draw {

struct GridPicture {
  /// An unsolved puzzle is its own `solution`, and its blank cells stay blank.
  [[nodiscard]] bool shows_marks(int cell) const {
    return has_marks && (&puzzle != &solution || puzzle.candidates(cell) != puzzle.all_digits());
  }

  /// It has the givens and the rules.
  const sudoku::Grid& puzzle;
  const sudoku::Grid& solution;
  std::string_view symbols;
  /// Whether to show the rings of the target.
  bool has_rings = false;
  std::string caption;
  /// Whether to show the candidates of a cell that has several.
  bool has_marks = false;
  /// Cells to draw the eye to.
  std::vector<int> stressed{};
};

/// Without color, a map of the rings' weights stands beside the grid.
std::string to_text(const GridPicture& picture, bool in_color);
Figure to_svg(const GridPicture& picture);

/// The areas that a rule shades, each as its cells.
std::vector<std::vector<int>> shaded_areas(const sudoku::Rule& rule, sudoku::Shape shape);

}  // namespace dlx::draw
