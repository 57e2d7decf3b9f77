#pragma once

#include "draw/line_marks.hpp"

#include <dlx/sudoku/grid.hpp>

namespace dlx::draw {

/// What lies under the lines and digits of a grid, and what lies on its lines.
void add_marks_in_cells(Figure& figure, const sudoku::Grid& puzzle);
void add_marks_on_lines(Figure& figure, const sudoku::Grid& puzzle);
/// The figure is the grid, and grows to hold them.
void add_outside_clues(Figure& figure, const sudoku::Grid& puzzle);
bool is_outside(const sudoku::Rule& rule);
/// One word, as in "cage:r1c1,r1c2=3" or "sandwich:r1c1-r1c9=5".
std::string mark_text(const sudoku::Rule& rule, sudoku::Shape shape);
/// The names of the rules that have no marks.
std::vector<std::string> unmarked_rules(const sudoku::Grid& puzzle);

}  // namespace dlx::draw
