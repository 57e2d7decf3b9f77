#pragma once

#include <dlx/result.hpp>
#include <dlx/settings.hpp>
#include <dlx/sudoku/grid.hpp>

#include <cstdint>
#include <functional>
#include <span>

namespace dlx::sudoku {

/// The textbook searches that exact cover is compared with. Both keep a mask of free digits for
/// each row, column and box.
enum class CellOrder {
  fewest_candidates,  ///< Chosen afresh at each node.
  fullest_rows,       ///< Fixed: the rows with the fewest blanks first.
};

/// Is given the digit of each cell, and returns whether it wants another completion.
using CompletionVisitor = std::function<bool(std::span<const std::uint8_t> digits)>;

/// Shows every completion of `grid` to `visit`, on one thread, and returns how many it showed.
Result<std::uint64_t> for_each_completion(const Grid& grid, CellOrder order,
                                          const CompletionVisitor& visit,
                                          const Settings& settings = {});

}  // namespace dlx::sudoku
