#pragma once

#include "read/row.hpp"

#include <optional>
#include <string_view>
#include <variant>

namespace dlx::sudoku::detail {

/// A line that belongs to no grid.
enum class Filler { blank, ignored, title };

/// What a line is by itself. `within_grid` says that rows of a grid have come before it.
std::variant<Filler, Row, Record> classify(std::string_view line, bool within_grid,
                                           std::optional<Shape> shape);

}  // namespace dlx::sudoku::detail
