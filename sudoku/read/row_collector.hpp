#pragma once

#include "read/row.hpp"

#include <deque>
#include <optional>

namespace dlx::sudoku::detail {

/// Gathers rows into grids. It looks past a grid's last row only where the grid is in doubt, so a
/// puzzle typed at a terminal is answered at once.
class RowCollector {
 public:
  explicit RowCollector(std::optional<Shape> shape) : shape_(shape) {}

  void add(Row row);
  void add_blank_line() { after_blank_line_ = true; }
  [[nodiscard]] bool is_within_grid() const;

  /// The next grid, if its rows are all here. `closed` says that no more of its rows will come.
  std::optional<Record> take(bool closed);

 private:
  [[nodiscard]] std::size_t likely_size() const;
  void drop_separators(std::size_t size);
  [[nodiscard]] std::size_t suspect_gap(std::size_t size) const;
  Record take_rows(std::size_t count, std::size_t size);

  std::optional<Shape> shape_;
  std::deque<Row> rows_;
  bool after_blank_line_ = false;
};

}  // namespace dlx::sudoku::detail
