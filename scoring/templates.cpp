#include "templates.hpp"

#include <dlx/search.hpp>

namespace dlx::scoring::detail {

Templates::Templates(sudoku::Shape shape) : shape_(shape) {
  for (int item = 0; item < shape.cells() + shape.size(); ++item)
    problem_.add_primary(std::to_string(item));
}

std::optional<Templates> Templates::of(const sudoku::Model& model, const sudoku::Grid& grid,
                                       std::size_t most) {
  const Problem& whole = model.problem();
  const auto cells = static_cast<ItemId>(grid.shape().cells());
  if (whole.option_count() != std::size_t{cells} * grid.shape().size() || whole.color_count() > 0 ||
      whole.has_weights())
    return std::nullopt;
  // The model's first items are the cells, which have no digit.
  std::vector<int> digits(whole.item_count());
  for (OptionId option = 0; option < whole.option_count(); ++option) {
    const int digit = model.candidate(option).digit;
    for (const Use use : whole.uses(option)) {
      if (use.item < cells) continue;
      if (digits[use.item] != 0 && digits[use.item] != digit) return std::nullopt;
      digits[use.item] = digit;
    }
  }
  if (std::count(digits.begin() + cells, digits.end(), 0) > 0) return std::nullopt;
  Templates templates(grid.shape());
  for (int digit = 1; digit <= grid.shape().size(); ++digit) {
    if (!templates.add_digit(model, grid, digit, digits, most)) return std::nullopt;
  }
  return templates;
}

bool Templates::add_digit(const sudoku::Model& model, const sudoku::Grid& grid, int digit,
                          std::span<const int> digits_of_items, std::size_t most) {
  const Problem& whole = model.problem();
  Problem places;
  std::vector<ItemId> items(whole.item_count());
  for (ItemId item = 0; item < items.size(); ++item) {
    if (digits_of_items[item] != digit) continue;
    items[item] = whole.is_primary(item)
                      ? places.add_primary(whole.name(item), whole.multiplicity(item))
                      : places.add_secondary(whole.name(item));
  }
  Settings givens;
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    std::vector<Use> uses;
    for (const Use use : whole.uses(model.option(cell, digit))) {
      if (digits_of_items[use.item] == digit) uses.emplace_back(items[use.item]);
    }
    const OptionId option = places.add_option(uses, whole.cost(model.option(cell, digit)));
    if (grid.digit(cell) == digit) givens.force.push_back(option);
    if ((grid.candidates(cell) & sudoku::only(digit)) == 0) givens.forbid.push_back(option);
  }
  std::vector<Use> uses;
  const auto add = [&](std::span<const OptionId> cells) {
    uses = {static_cast<ItemId>(shape_.cells() + digit - 1)};
    Cost cost = 0;
    for (const OptionId cell : cells) {
      uses.emplace_back(cell);
      cost += places.cost(cell);
    }
    return problem_.add_option(uses, cost) < most;
  };
  return for_each(places, add, givens).status == Status::complete;
}

sudoku::Grid Templates::decode(std::span<const OptionId> cover) const {
  sudoku::Grid grid(shape_);
  for (const OptionId option : cover) {
    const auto uses = problem_.uses(option);
    for (const Use use : uses.subspan(1))
      grid.set_digit(static_cast<int>(use.item),
                     static_cast<int>(uses.front().item) - shape_.cells() + 1);
  }
  return grid;
}

}  // namespace dlx::scoring::detail
