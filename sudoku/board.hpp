#pragma once

#include <dlx/settings.hpp>
#include <dlx/sudoku/grid.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace dlx::sudoku::detail {

/// The candidates of a standard 9x9 grid. Word `3 * digit + band` (both from 0) has a bit for each
/// of the 27 cells of that band of three rows.
using Board = std::array<std::uint32_t, 27>;

Board to_board(const Grid& grid);
/// `board` must be a solution.
Grid to_grid(const Board& board);

/// One board to search, and what came of it.
struct Errand {
  Board board{};
  std::uint64_t solutions = 0;
  std::uint64_t nodes = 0;
  bool gave_up = false;
};

/// Searches each board until it has `limit` solutions, has no more, or has had `most_nodes` rounds
/// of propagation. A board with a solution is replaced by the first. No outcome depends on the
/// kernel or on the other boards.
void run_errands(std::span<Errand> errands, std::uint64_t limit, std::uint64_t most_nodes,
                 Kernel kernel);

}  // namespace dlx::sudoku::detail
