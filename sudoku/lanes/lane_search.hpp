#pragma once

#include "lanes/board.hpp"

#include <dlx/settings.hpp>

#include <span>

namespace dlx::sudoku::detail {

/// Whether grids of this kind can be searched in lanes, rather than by the generic engine.
bool suits_lanes(const Grid& grid, const Settings& settings);

/// One board to search, and what came of it.
struct BoardJob {
  Board board{};
  std::uint64_t solutions = 0;
  std::uint64_t nodes = 0;
  bool gave_up = false;
};

/// Searches each board until it has `limit` solutions, has no more, or has had `most_nodes` rounds
/// of propagation. A board with a solution is replaced by the first. No outcome depends on the
/// kernel or on the other boards.
void run_jobs(std::span<BoardJob> jobs, std::uint64_t limit, std::uint64_t most_nodes,
              Kernel kernel);

}  // namespace dlx::sudoku::detail
