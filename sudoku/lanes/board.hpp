#pragma once

#include <dlx/sudoku/grid.hpp>

#include <array>
#include <cstdint>

namespace dlx::sudoku::detail {

/// The candidates of a standard 9x9 grid. Word `3 * digit + band` (both from 0) has a bit for each
/// of the 27 cells of that band of three rows.
using Board = std::array<std::uint32_t, 27>;

Board to_board(const Grid& grid);
/// `board` must be a solution.
Grid to_grid(const Board& board);

}  // namespace dlx::sudoku::detail
