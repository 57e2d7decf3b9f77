#pragma once

#include "draw/svg.hpp"

#include <dlx/sudoku/grid.hpp>

#include <string>

namespace dlx::draw {

struct GridPicture {
  /// It has the givens and the rules.
  const sudoku::Grid& puzzle;
  const sudoku::Grid& solution;
  std::string_view symbols;
  /// Whether to show the rings of the target.
  bool has_rings = false;
  std::string caption;
  /// Whether to show the candidates of a cell that has several.
  bool has_marks = false;
};

/// Without color, a map of the rings' weights stands beside the grid.
std::string to_text(const GridPicture& picture, bool in_color);
Figure to_svg(const GridPicture& picture);

/// The areas that a rule shades, each as its cells.
std::vector<std::vector<int>> shaded_areas(const sudoku::Rule& rule, sudoku::Shape shape);

}  // namespace dlx::draw
