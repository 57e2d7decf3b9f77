#include <dlx/sudoku/model.hpp>

namespace dlx::sudoku {

Model Model::for_rules_of(const Grid& grid, const CostOfDigit& cost_of) {
  Grid blank(grid.shape());
  blank.share_rules_of(grid);
  Problem problem = encode(blank, cost_of);
  return {std::move(blank), std::move(problem)};
}

Settings Model::settings_for(const Grid& grid, Settings settings) const {
  if (grid.shape() != shape())
    throw Error("the grid and the model differ in shape; make a model for this shape");
  if (!grid.is_plain() && !is_for(grid))
    throw Error("the grid has rules that the model lacks; use Model::for_rules_of");
  for (int cell = 0; cell < shape().cells(); ++cell) {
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
  Grid grid(shape());
  for (const OptionId option : cover) {
    const auto [cell, digit] = candidate(option);
    if (cell < shape().cells()) grid.set_digit(cell, digit);
  }
  return grid;
}

}  // namespace dlx::sudoku
