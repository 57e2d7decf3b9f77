#include "io/item_constraints.hpp"

#include "model/weighted.hpp"

namespace dlx::detail {

std::vector<Constraint> constraints(const Problem& problem) {
  std::vector<Constraint> all(problem.item_count());
  for (ItemId item = 0; item < all.size(); ++item) all[item].bounds = problem.multiplicity(item);
  std::vector<std::size_t> places(problem.color_count() + 1);  // Counted from 1; 0 is "none yet".
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    if (!problem.has_primary(option)) continue;
    for (const auto [item, color, weight] : uses_with_weights(problem, option)) {
      Constraint& constraint = all[item];
      if (color != 0 && places[color] == 0) {
        constraint.colors.emplace_back();
        places[color] = constraint.colors.size();
      }
      if (color == 0) constraint.weights.push_back(weight);
      (color == 0 ? constraint.uncolored : constraint.colors[places[color] - 1]).push_back(option);
    }
  }
  return all;
}

}  // namespace dlx::detail
