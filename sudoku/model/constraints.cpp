#include "model/constraints.hpp"

#include <algorithm>

namespace dlx::sudoku::detail {

Constraints::Constraints(const Grid& grid, bool with_automata) : Constraints(grid.shape()) {
  wants_automata = with_automata;
  const int size = shape.size();
  std::vector<Group> units(std::size_t{3} * size);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    units[shape.row(cell)].cells.push_back(cell);
    units[size + shape.column(cell)].cells.push_back(cell);
    if (grid.region(cell) != no_region) units[2 * size + grid.region(cell)].cells.push_back(cell);
  }
  for (Group& unit : units) add_group(std::move(unit));
  for (const Rule& rule : grid.rules()) apply(grid, rule);
}

void Constraints::check(const Grid& grid, const Rule& rule) {
  Constraints(grid.shape()).apply(grid, rule);
}

void Constraints::apply(const Grid& grid, const Rule& rule) {
  Encoder encoder(*this, grid, rule);
  rule.encode(encoder);
}

bool Constraints::treats_digits_alike() const {
  return limits.empty() && pairs.empty() && sums.empty() && lines.empty() &&
         extension.item_count() == 0 &&
         std::ranges::none_of(groups, [](const Group& group) { return group.sum.has_value(); });
}

bool Constraints::are_distinct(std::span<const int> cells) const {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!std::ranges::all_of(cells.first(i), [&](int other) { return peers[cells[i]][other]; }))
      return false;
  }
  return true;
}

void Constraints::add_group(Group group) {
  CellSet members;
  for (const int cell : group.cells) members.set(cell);
  for (const int cell : group.cells) (peers[cell] |= members).reset(cell);
  groups.push_back(std::move(group));
}

Constraints::Sum sum_of(const Constraints::Group& group) {
  Constraints::Sum sum{{}, group.sum.value(), group.rule};
  for (const int cell : group.cells) sum.terms.push_back({cell});
  return sum;
}

}  // namespace dlx::sudoku::detail
