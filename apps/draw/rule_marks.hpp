#pragma once

#include "draw/svg.hpp"

#include <dlx/sudoku/grid.hpp>

namespace dlx::draw {

inline constexpr int cell_side = 40;

/// What lies under the lines and digits of a grid, and what lies on its lines.
void add_marks_in_cells(Figure& figure, const sudoku::Grid& puzzle);
void add_marks_on_lines(Figure& figure, const sudoku::Grid& puzzle);
/// The names of the rules that have no marks.
std::vector<std::string> unmarked_rules(const sudoku::Grid& puzzle);

}  // namespace dlx::draw
