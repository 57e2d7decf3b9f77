#pragma once

#include "cells.hpp"

#include <optional>
#include <string>
#include <variant>

namespace dlx::sudoku::detail {

/// A line that belongs to no grid.
enum class Filler { blank, ignored, title };

/// A line that is one row of a grid, or is meant to be.
struct Row {
  std::vector<Cell> cells;
  bool as_numbers = false;
  /// It has no digit and may be only a separator: all dashes, or all empty spreadsheet cells.
  bool is_bare = false;
  std::string fault{};
  std::size_t line = 0;
  bool after_blank_line = false;
};

/// What a line is by itself. `within_grid` says that rows of a grid have come before it.
std::variant<Filler, Row, Record> classify(std::string_view line, bool within_grid,
                                           std::optional<Shape> shape);

}  // namespace dlx::sudoku::detail
