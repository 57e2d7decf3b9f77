#pragma once

#include "read/row.hpp"

#include <deque>
#include <optional>

// Spreadsheets and data frames save the numbers or letters of their columns and rows with a grid.
namespace dlx::sudoku::detail {

enum class Labels {
  none,
  undecided,  ///< The next line will tell.
  removed_header,
  removed_from_rows,  ///< And any header with them.
  possible,  ///< The rows are left as they are, and would be a smaller grid without their first row
             ///< and column.
};

/// Takes any labels off the grid that `rows` start with. `length` is that of most rows, and
/// `closed` says that no more will come.
Labels remove_labels(std::deque<Row>& rows, std::size_t length, bool closed,
                     std::optional<Shape> shape);

}  // namespace dlx::sudoku::detail
