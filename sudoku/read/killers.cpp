// The two strings in which killers go round the forums.
#include "read/variants.hpp"

#include <dlx/fields.hpp>
#include <dlx/sudoku/rules.hpp>

#include <fmt/format.h>

#include <map>

namespace dlx::sudoku::detail {
namespace {

Grid blank_killer(std::size_t cells, std::optional<Shape> shape) {
  if (cells != 81)
    throw Error(fmt::format("this killer has {} cells; give the 81 of a 9x9 grid", cells));
  return Grid(shape_for(9, shape));
}

/// The cell that holds the sum of this one's cage.
int follow_pointers(std::string_view text, int start) {
  const Shape shape;
  int cell = start;
  for (int steps = 0; steps < shape.cells(); ++steps) {
    const std::size_t way = killer_pointers.find(text[cell]);
    if (way == std::string_view::npos) return cell;
    const int row = shape.row(cell) + static_cast<int>(way / 3) - 1;
    const int column = shape.column(cell) + static_cast<int>(way % 3) - 1;
    if (row < 0 || row >= shape.size() || column < 0 || column >= shape.size())
      throw Error(shape.cell_name(cell) + " of this killer points out of the grid");
    cell = row * shape.size() + column;
  }
  throw Error(fmt::format("the pointers from {} go round in a circle; end them at a cage's sum",
                          shape.cell_name(start)));
}

}  // namespace

Grid read_short_killer(std::string_view text, std::optional<Shape> shape) {
  Grid grid = blank_killer(text.size(), shape);
  std::map<int, std::vector<int>> cages;
  for (int cell = 0; cell < 81; ++cell) cages[follow_pointers(text, cell)].push_back(cell);
  for (auto& [head, cells] : cages) {
    const std::size_t sum = killer_sums.find(text[head]);
    if (sum == std::string_view::npos) {
      throw Error(fmt::format("{} in {} is neither a killer's sum nor a pointer",
                              quote(text.substr(head, 1)), grid.shape().cell_name(head)));
    }
    if (sum == 0 && cells.size() == 1) continue;
    grid.add_rule(rules::cage(std::move(cells), sum == 0 ? std::nullopt : std::optional<int>(sum)));
  }
  return grid;
}

Grid read_long_killer(std::string_view text, std::optional<Shape> shape) {
  const std::size_t kind = text.find(":k:");
  const std::string_view head = text.substr(0, kind);
  if (head != "3x3:" && head != "3x3:d")
    throw Error(quote(head) + " starts no killer that dlx knows; give 3x3::k: or 3x3:d:k:");
  const std::vector<std::string> fields = split_fields(text.substr(kind + 3), ":");
  Grid grid = blank_killer(fields.size(), shape);
  // A number is the cage's sum, and below it a byte that tells cages apart.
  constexpr int ids = 256;
  std::map<int, std::vector<int>> cages;
  for (int cell = 0; cell < 81; ++cell) {
    const long long number = parse_integer(fields[cell]).value_or(-1);
    if (number < 0 || number >= 1LL * ids * ids) {
      throw Error(fmt::format("{} in {} is no number of a cage", quote(fields[cell]),
                              grid.shape().cell_name(cell)));
    }
    if (number >= ids) cages[static_cast<int>(number)].push_back(cell);
  }
  if (head.ends_with('d')) add_rules(grid, "diagonal");
  for (auto& [number, cells] : cages) grid.add_rule(rules::cage(std::move(cells), number / ids));
  return grid;
}

}  // namespace dlx::sudoku::detail
