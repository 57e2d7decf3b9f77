#pragma once

#include "read/cells.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace dlx::sudoku::detail {

/// A line that is one row of a grid, or is meant to be.
struct Row {
  std::vector<Cell> cells;
  /// If each field is a group of digits, these are their sets.
  std::vector<Digits> candidates{};
  bool as_numbers = false;
  bool is_from_spreadsheet = false;
  /// It has no digit and may be only a separator: all dashes, or all empty spreadsheet cells.
  bool is_bare = false;
  std::string fault{};
  std::size_t line = 0;
  bool after_blank_line = false;
};

/// The cells of a line, however they are run together, set apart or ruled off.
Row split_row(std::string_view decorated);
bool is_spreadsheet_row(std::string_view line);

}  // namespace dlx::sudoku::detail
