#include <dlx/sudoku/model.hpp>

namespace dlx::sudoku {
namespace {

/// Adds an item for each digit in each of `units` rows, columns or the like. Returns the first.
ItemId add_units(Problem& problem, char letter, int units, int size) {
  const auto first = static_cast<ItemId>(problem.item_count());
  for (int unit = 1; unit <= units; ++unit) {
    const std::string prefix = letter + std::to_string(unit) + '#';
    for (int digit = 1; digit <= size; ++digit) problem.add_primary(prefix + std::to_string(digit));
  }
  return first;
}

}  // namespace

Problem encode(const Grid& grid, Rules rules, const CostOfDigit& cost_of) {
  const Shape shape = grid.shape();
  const int size = shape.size();
  const bool diagonal = rules == Rules::diagonal;
  Problem problem;
  for (int cell = 0; cell < shape.cells(); ++cell) problem.add_primary(shape.cell_name(cell));
  const ItemId rows = add_units(problem, 'r', size, size);
  const ItemId columns = add_units(problem, 'c', size, size);
  const ItemId boxes = add_units(problem, 'b', size, size);
  const ItemId diagonals = add_units(problem, 'd', diagonal ? 2 : 0, size);

  std::vector<Use> uses;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const int row = shape.row(cell);
    const int column = shape.column(cell);
    const int box = shape.box(cell);
    for (int digit = 1; digit <= size; ++digit) {
      if ((grid.candidates(cell) & only(digit)) == 0) continue;
      const auto in = [&](ItemId units, int unit) {
        return units + static_cast<ItemId>(unit * size + digit - 1);
      };
      uses = {static_cast<ItemId>(cell), in(rows, row), in(columns, column), in(boxes, box)};
      if (diagonal && row == column) uses.emplace_back(in(diagonals, 0));
      if (diagonal && row + column == size - 1) uses.emplace_back(in(diagonals, 1));
      problem.add_option(uses, cost_of ? cost_of(cell, digit) : 0);
    }
  }
  return problem;
}

Settings Model::settings_for(const Grid& grid, Settings settings) const {
  if (grid.shape() != shape_)
    throw Error("the grid and the model differ in shape; make a model for this shape");
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    if (grid.digit(cell) != 0) {
      settings.force.push_back(option(cell, grid.digit(cell)));
      continue;
    }
    for (Digits out = grid.all_digits() & ~grid.candidates(cell); out != 0; out &= out - 1) {
      settings.forbid.push_back(option(cell, std::countr_zero(out) + 1));
    }
  }
  return settings;
}

Grid Model::decode(std::span<const OptionId> cover) const {
  Grid grid(shape_);
  for (const OptionId option : cover)
    grid.set_digit(candidate(option).cell, candidate(option).digit);
  return grid;
}

}  // namespace dlx::sudoku
