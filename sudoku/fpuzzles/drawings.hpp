#pragma once

#include "fpuzzles/values.hpp"

// Lines, circles, texts and colors that mean nothing to f-puzzles. Setters draw with them the rules
// that it lacks. Its extensions also draw their own rules so, for programs that lack those.
namespace dlx::sudoku::detail::fpuzzles {

/// Whether a drawing under this key only shows rules that the grid has.
bool shows_a_rule(const Grid& grid, std::string_view key, const Json& drawing);
/// The same for the color of a cell.
bool is_shaded_by_a_rule(const Grid& grid, int cell);

/// Adds the drawings of a rule that SudokuPad would not show.
void add_drawings(Json& puzzle, const Rule& rule, Shape shape);

}  // namespace dlx::sudoku::detail::fpuzzles
