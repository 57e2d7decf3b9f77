#include "model/constraints.hpp"

#include <algorithm>

namespace dlx::sudoku::detail {

Constraints::Constraints(const Grid& grid) : Constraints(grid.shape()) {
  const int size = shape.size();
  std::vector<Group> units(std::size_t{3} * size);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    units[shape.row(cell)].cells.push_back(cell);
    units[size + shape.column(cell)].cells.push_back(cell);
    if (grid.region(cell) != no_region) units[2 * size + grid.region(cell)].cells.push_back(cell);
  }
  for (Group& unit : units) add_group(std::move(unit));
  for (const Rule& rule : grid.rules()) apply(rule);
}

void Constraints::check(Shape shape, const Rule& rule) { Constraints(shape).apply(rule); }

void Constraints::apply(const Rule& rule) {
  Encoder encoder(*this, rule);
  rule.encode(encoder);
}

bool Constraints::treats_digits_alike() const {
  return limits.empty() && pairs.empty() && sums.empty() && extension.item_count() == 0 &&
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

}  // namespace dlx::sudoku::detail
