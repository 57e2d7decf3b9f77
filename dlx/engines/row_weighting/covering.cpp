#include "engines/row_weighting/covering.hpp"

#include <algorithm>

namespace dlx::detail::row_weighting {

std::optional<Covering> Covering::of(const Incidence& root, const Objective& objective,
                                     std::size_t spare_columns) {
  const auto size_of = [&](Index row) { return root.columns(row).size(); };
  const auto covers = [&](Index row) { return root.demand(row).least > 0; };
  const auto packs = [&](Index row) { return size_of(row) > root.demand(row).most; };
  Covering covering;
  covering.base = objective.total(root.cover({}));
  // An option that is cheapest on the side that helps its items stays there.
  std::vector<bool> always_helps;
  for (Index column = 0; column < root.column_count(); ++column) {
    const bool is_packed = std::ranges::any_of(root.entries(column), packs, &Incidence::Entry::row);
    if (is_packed && std::ranges::any_of(root.entries(column), covers, &Incidence::Entry::row))
      return std::nullopt;
    const Cost cost = objective.cost(root.option(column));
    const bool is_taken = is_packed ? cost < 0 : cost <= 0;
    covering.is_taken_unless_chosen.push_back(is_taken);
    covering.costs.push_back(std::abs(cost));
    covering.base += is_taken ? cost : 0;
    always_helps.push_back(is_taken != is_packed);
  }

  const auto cost_a_row = [&](Index column) {
    return std::pair(static_cast<double>(covering.costs[column]) /
                         static_cast<double>(root.entries(column).size()),
                     jitter(column));
  };
  std::vector<bool> is_in_core(root.column_count());
  std::vector<Index> short_rows;
  std::vector<Index> columns;
  for (Index row = 0; row < root.row_count(); ++row) {
    const Weight wanted =
        packs(row) ? size_of(row) - root.demand(row).most : root.demand(row).least;
    if (wanted > size_of(row)) return std::nullopt;
    columns.clear();
    std::ranges::copy_if(root.columns(row), std::back_inserter(columns),
                         [&](Index column) { return !always_helps[column]; });
    if (wanted + columns.size() <= size_of(row)) continue;
    short_rows.push_back(row);
    covering.needs.push_back(static_cast<Index>(wanted + columns.size() - size_of(row)));
    const std::size_t kept = std::min(columns.size(), covering.needs.back() + spare_columns);
    if (kept < columns.size())
      std::ranges::nth_element(columns, columns.begin() + static_cast<std::ptrdiff_t>(kept), {},
                               cost_a_row);
    for (const Index column : std::span(columns).first(kept)) is_in_core[column] = true;
  }
  for (const Index row : short_rows) {
    for (const Index column : root.columns(row)) {
      if (is_in_core[column]) covering.columns.add(column);
    }
    covering.columns.end_list();
  }
  covering.rows = Lists<Index>::gather(root.column_count(), [&](auto add) {
    for (Index row = 0; row < covering.columns.size(); ++row) {
      for (const Index column : covering.columns[row]) add(column, row);
    }
  });
  return covering;
}

std::vector<Index> Covering::taken(const std::vector<bool>& is_chosen) const {
  std::vector<Index> taken;
  for (Index column = 0; column < costs.size(); ++column) {
    if (is_chosen[column] != is_taken_unless_chosen[column]) taken.push_back(column);
  }
  return taken;
}

}  // namespace dlx::detail::row_weighting
