#pragma once

#include "draw/svg.hpp"

#include <dlx/sudoku/grid.hpp>

namespace dlx::draw {

inline constexpr int cell_side = 40;

inline Pixel center(sudoku::Shape shape, int cell) {
  return {cell_side * shape.column(cell) + cell_side / 2,
          cell_side * shape.row(cell) + cell_side / 2};
}

bool is_line(const sudoku::Rule& rule);
/// Thermometers, arrows and all other rules that are lines.
void add_line_marks(Figure& figure, const sudoku::Grid& puzzle);

}  // namespace dlx::draw
