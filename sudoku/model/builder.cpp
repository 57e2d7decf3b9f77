#include "model/builder.hpp"

namespace dlx::sudoku::detail {

Builder::Builder(Shape shape)
    : shape_(shape),
      uses_(static_cast<std::size_t>(shape.cells()) * shape.size()),
      colored_(uses_.size()) {
  constexpr std::size_t usual_uses = 8;
  for (std::vector<WeightedUse>& uses : uses_) uses.reserve(usual_uses);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const ItemId item = problem_.add_primary(shape.cell_name(cell));
    for (int digit = 1; digit <= shape.size(); ++digit) hold(cell, digit, item);
  }
}

ItemId Builder::add_digit_items(const std::string& name, std::span<const int> cells,
                                bool are_primary) {
  const auto first = static_cast<ItemId>(problem_.item_count());
  for (int digit = 1; digit <= shape_.size(); ++digit) {
    const std::string full_name = name + '#' + std::to_string(digit);
    const ItemId item =
        are_primary ? problem_.add_primary(full_name) : problem_.add_secondary(full_name);
    for (const int cell : cells) hold(cell, digit, item);
  }
  return first;
}

Use Builder::digit_in(int cell, int digit) {
  Use* const uses = &colored_[static_cast<std::size_t>(cell) * shape_.size()];
  if (uses->color == 0) {
    const ItemId item = problem_.add_secondary(shape_.cell_name(cell) + '=');
    for (int each = 1; each <= shape_.size(); ++each)
      hold(cell, each, uses[each - 1] = problem_.colored(item, std::to_string(each)));
  }
  return uses[digit - 1];
}

Problem Builder::finish(const Grid& grid, const CostOfDigit& cost_of) {
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    for_each_digit(grid.candidates(cell), [&](int digit) {
      problem_.add_weighted_option(uses_[cell * shape_.size() + digit - 1],
                                   cost_of ? cost_of(cell, digit) : 0);
    });
  }
  for (const auto& [uses, cost] : others_) problem_.add_weighted_option(uses, cost);
  return std::move(problem_);
}

}  // namespace dlx::sudoku::detail
