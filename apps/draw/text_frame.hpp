#pragma once

#include <dlx/sudoku/grid.hpp>

#include <string>
#include <vector>

namespace dlx::draw {

/// All that stands around the digits of a grid in the terminal. A plain grid has only the lines of
/// its boxes. A variant has room between all cells, for its walls and marks.
class TextFrame {
 public:
  TextFrame(const sudoku::Grid& puzzle, std::size_t cell_width);

  /// Rows and columns run to one past the last. A line has its end, and may be left out.
  [[nodiscard]] std::string line_above(int row) const;
  [[nodiscard]] const std::string& left_of(int row, int column) const {
    return pieces_[2 * row + 1][2 * static_cast<std::size_t>(column)];
  }
  /// Two characters, for either side of the digit.
  [[nodiscard]] std::string_view brackets(int cell) const { return brackets_[cell]; }
  /// A line for each kind of mark, and for each rule that marks alone could not show.
  [[nodiscard]] std::string legend() const;

 private:
  std::string& between(int first, int second);
  void add_walls(const sudoku::Grid& puzzle, std::size_t cell_width);
  void add_corners();
  void add_rule(const sudoku::Rule& rule);
  void add_marks(const sudoku::Rule& rule);
  void mark_step(int from, int to, std::string_view by_direction);
  void explain(const std::string& line);
  void list(const sudoku::Rule& rule);

  sudoku::Shape shape_;
  /// Corners have even places in both directions, and the cells would have odd ones.
  std::vector<std::vector<std::string>> pieces_;
  std::vector<std::string_view> brackets_;
  std::vector<std::string> legend_;
};

}  // namespace dlx::draw
