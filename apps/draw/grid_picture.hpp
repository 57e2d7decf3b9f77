#pragma once

#include "draw/svg.hpp"

#include <dlx/sudoku/grid.hpp>

#include <string>

namespace dlx::draw {

struct GridPicture {
  const sudoku::Grid& puzzle;
  const sudoku::Grid& solution;
  std::string_view symbols;
  /// Whether to show the rings of the target.
  bool has_rings = false;
  std::string caption;
};

/// Without color, a map of the rings' weights stands beside the grid.
std::string to_text(const GridPicture& picture, bool in_color);
Figure to_svg(const GridPicture& picture);

}  // namespace dlx::draw
