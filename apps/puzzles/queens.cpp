#include <dlx/puzzles/queens.hpp>

namespace dlx::puzzles {
namespace {

void check_size(int size) {
  if (size < 1 || size > max_queens)
    throw Error("cannot place " + std::to_string(size) + " queens; give 1 to " +
                std::to_string(max_queens));
}

}  // namespace

Problem queens(int size) {
  check_size(size);
  Problem problem;
  std::vector<ItemId> rows(size);
  std::vector<ItemId> columns(size);
  // From the middle outwards: ties go to the first item, and a central queen attacks the most.
  for (int i = 0; i < size; ++i) {
    const int line = (size + (i % 2 == 0 ? i : -i - 1)) / 2;
    rows[line] = problem.add_primary("r" + std::to_string(line + 1));
    columns[line] = problem.add_primary("c" + std::to_string(line + 1));
  }
  std::vector<ItemId> rising;
  std::vector<ItemId> falling;
  for (int diagonal = 1; diagonal < 2 * size; ++diagonal) {
    rising.push_back(problem.add_secondary("a" + std::to_string(diagonal)));
    falling.push_back(problem.add_secondary("b" + std::to_string(diagonal)));
  }
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      problem.add_option(
          {rows[row], columns[column], rising[row + column], falling[size - 1 + row - column]});
    }
  }
  return problem;
}

Symmetries queens_symmetries(int size) {
  check_size(size);
  Symmetries symmetries(8);
  for (std::size_t flips = 0; flips < symmetries.size(); ++flips) {
    for (int square = 0; square < size * size; ++square) {
      const int row = (flips & 1) != 0 ? size - 1 - square / size : square / size;
      const int column = (flips & 2) != 0 ? size - 1 - square % size : square % size;
      symmetries[flips].push_back((flips & 4) != 0 ? column * size + row : row * size + column);
    }
  }
  return distinct(std::move(symmetries));
}

std::string draw_queens(int size, const Cover& cover) {
  check_size(size);
  std::string board;
  for (int square = 1; square <= size * size; ++square) board += square % size == 0 ? ".\n" : ". ";
  for (const std::size_t square : cover) {
    if (square >= board.size() / 2) throw Error("this cover is of a larger board; give that size");
    board[2 * square] = 'Q';
  }
  return board;
}

}  // namespace dlx::puzzles
