#include "lanes/board.hpp"

#include <array>

namespace dlx::sudoku::detail {
namespace {

/// Each set of digits with its bits nine apart, so that the cells of a row can be laid side by
/// side. Seven digits fit in the first word.
constexpr auto spread = [] {
  std::array<std::array<std::uint64_t, 2>, 512> table{};
  for (std::uint64_t digits = 0; digits < table.size(); ++digits) {
    for (int d = 0; d < 9; ++d) table[digits][d / 7] |= (digits >> d & 1) << (d % 7 * 9);
  }
  return table;
}();

}  // namespace

Board to_board(const Grid& grid) {
  Board board{};
  for (int row = 0; row < 9; ++row) {
    std::array<std::uint64_t, 2> places{};
    for (int column = 0; column < 9; ++column) {
      const auto& [low, high] = spread[grid.candidates(9 * row + column)];
      places = {places[0] | low << column, places[1] | high << column};
    }
    for (int d = 0; d < 9; ++d) {
      board[3 * d + row / 3] |= static_cast<std::uint32_t>(places[d / 7] >> (d % 7 * 9) & 0x1ff)
                                << (row % 3 * 9);
    }
  }
  return board;
}

Grid to_grid(const Board& board) {
  Grid grid;
  for (int word = 0; word < 27; ++word) {
    std::uint32_t cells = board[word];
    for (int row = 0; row < 3; ++row, cells &= cells - 1)
      grid.set_digit(word % 3 * 27 + std::countr_zero(cells), word / 3 + 1);
  }
  return grid;
}

}  // namespace dlx::sudoku::detail
