#include <dlx/sudoku/grid.hpp>

#include <fmt/format.h>

namespace dlx::sudoku {
namespace {

void check_size(long long size) {
  if (size < min_size || size > max_size) {
    throw Error(fmt::format("a grid cannot have size {}; give {} to {}", size, min_size, max_size));
  }
}

bool must_differ(Shape shape, Rules rules, int a, int b) {
  if (shape.row(a) == shape.row(b) || shape.column(a) == shape.column(b) ||
      shape.box(a) == shape.box(b))
    return true;
  const auto falls = [&](int cell) { return shape.row(cell) == shape.column(cell); };
  const auto rises = [&](int cell) {
    return shape.row(cell) + shape.column(cell) == shape.size() - 1;
  };
  return rules == Rules::diagonal && ((falls(a) && falls(b)) || (rises(a) && rises(b)));
}

}  // namespace

Shape::Shape(int box_rows, int box_columns) : box_rows_(box_rows), box_columns_(box_columns) {
  check_size(box_rows < 0 ? box_rows : 1LL * box_rows * box_columns);
}

Shape Shape::of_size(int size) {
  check_size(size);
  int rows = 1;
  for (int factor = 2; factor * factor <= size; ++factor) {
    if (size % factor == 0) rows = factor;
  }
  return {rows, size / rows};
}

std::string Shape::cell_name(int cell) const {
  return fmt::format("r{}c{}", row(cell) + 1, column(cell) + 1);
}

std::optional<Clash> find_clash(const Grid& grid, Rules rules) {
  const Shape shape = grid.shape();
  for (int second = 0; second < shape.cells(); ++second) {
    if (grid.digit(second) == 0) continue;
    for (int first = 0; first < second; ++first) {
      if (grid.candidates(first) == grid.candidates(second) &&
          must_differ(shape, rules, first, second)) {
        return Clash{first, second};
      }
    }
  }
  return std::nullopt;
}

std::string cell_text(const Grid& grid, int cell, std::string_view symbols) {
  const int digit = grid.digit(cell);
  if (digit == 0) return ".";
  return symbols.empty() ? std::to_string(digit) : std::string(1, symbols.at(digit - 1));
}

std::string to_line(const Grid& grid, std::string_view symbols) {
  const int cells = grid.shape().cells();
  if (symbols.empty()) {
    std::string line = cell_text(grid, 0, symbols);
    for (int cell = 1; cell < cells; ++cell) line += ' ' + cell_text(grid, cell, symbols);
    return line;
  }
  std::string line(cells, '.');
  for (int cell = 0; cell < cells; ++cell) {
    if (const int digit = grid.digit(cell); digit != 0) line[cell] = symbols.at(digit - 1);
  }
  return line;
}

}  // namespace dlx::sudoku
