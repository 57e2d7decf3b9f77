#pragma once

#include "read/variants.hpp"

#include <optional>
#include <span>
#include <string_view>

// Puzzles that stand on one line.
namespace dlx::sudoku::detail {

/// The puzzle of a line that has it in one field, perhaps among others or inside a link. It has a
/// fault if a field can only be a puzzle, and none that can be read.
std::optional<Record> find_grid_field(std::string_view line, bool within_grid,
                                      std::optional<Shape> shape, const Remarks& remarks);

/// 16 or 25 cells are a small grid or a row of a large one.
bool is_small_grid(std::span<const Cell> cells, std::optional<Shape> shape);
Record wrong_length(std::size_t cells);

}  // namespace dlx::sudoku::detail
