#include "model/implied.hpp"

#include "model/combinations.hpp"
#include "model/combined_sums.hpp"
#include "model/implied_sums.hpp"

#include <algorithm>

namespace dlx::sudoku::detail {
namespace {

/// Returns whether a group now stands for it.
bool rule_out_repeats(Constraints& constraints, Constraints::Line& line, Reading reading) {
  auto distinct =
      constraints.are_distinct(line.cells) ? line.diagram.without_repeats() : std::nullopt;
  if (!distinct) return false;
  std::vector<Digits> sets = distinct->certain_digits();
  std::ranges::sort(sets);
  sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
  auto orders = static_cast<double>(sets.size());
  for (std::size_t count = 2; count <= line.cells.size(); ++count)
    orders *= static_cast<double>(count);
  if (distinct->path_count() != orders) {
    if (reading != Reading::model) line.diagram = std::move(*distinct);
    return false;
  }
  const auto is_its_own = [&](const Constraints::Group& group) {
    return group.rule == line.rule && group.cells == line.cells && !group.sum && !group.sets;
  };
  auto own = std::ranges::find_if(constraints.groups, is_its_own);
  if (own == constraints.groups.end())
    own = constraints.groups.insert(own, {line.cells, {}, line.rule});
  own->sets = std::move(sets);
  return true;
}

}  // namespace

void add_implied(Constraints& constraints, Reading reading) {
  if (reading == Reading::digit_search) add_combined_sums(constraints);
  add_implied_sums(constraints, reading);
  for (Constraints::Group& group : constraints.groups) {
    if (group.sum)
      group.sets =
          combinations(constraints.shape.size(), static_cast<int>(group.cells.size()), *group.sum);
  }
  std::vector<Constraints::Line> lines;
  for (Constraints::Line& line : constraints.lines) {
    if (!rule_out_repeats(constraints, line, reading)) lines.push_back(std::move(line));
  }
  constraints.lines = std::move(lines);
}

}  // namespace dlx::sudoku::detail
