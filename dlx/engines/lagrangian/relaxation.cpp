#include "engines/lagrangian/relaxation.hpp"

#include <algorithm>
#include <utility>

namespace dlx::detail {

Relaxation::Relaxation(Context& context, const Problem& problem)
    : tick_(context),
      problem_(problem),
      row_of_key_(problem.item_count() + problem.option_count(), no_row) {}

Relaxation::Row& Relaxation::row_for(std::uint32_t key) {
  if (row_of_key_[key] == no_row) {
    row_of_key_[key] = static_cast<std::uint32_t>(rows_.size());
    rows_.push_back({.key = key, .most = 1});
  }
  return rows_[row_of_key_[key]];
}

void Relaxation::load(const Subproblem& subproblem, const Objective& objective) {
  for (const Row& row : rows_) row_of_key_[row.key] = no_row;
  rows_.clear();
  costs_.clear();
  for (const auto [item, least, most] : subproblem.demands) row_for(item) = {item, least, most};

  const auto first_own_key = static_cast<std::uint32_t>(problem_.item_count());
  for (const OptionId option : subproblem.options) {
    tick_(problem_.uses(option).size());
    costs_.push_back(objective.cost(option));
    bool is_capped = false;
    for (const auto [item, color] : problem_.uses(option)) {
      if (color != 0) continue;
      Row& row = row_for(item);
      ++row.end;
      is_capped = is_capped || row.most == 1;
    }
    if (!is_capped) ++row_for(first_own_key + option).end;
  }

  std::uint32_t total = 0;
  for (Row& row : rows_) {
    row.most = std::min(row.most, std::max(row.end, row.least));
    row.begin = total;
    total += std::exchange(row.end, total);
  }
  entries_.resize(total);
  std::uint32_t column = 0;
  for (const OptionId option : subproblem.options) {
    for (const auto [item, color] : problem_.uses(option)) {
      if (color == 0) entries_[rows_[row_of_key_[item]].end++] = column;
    }
    tick_(problem_.uses(option).size());
    const std::uint32_t own_row = row_of_key_[first_own_key + option];
    if (own_row != no_row) entries_[rows_[own_row].end++] = column;
    ++column;
  }
}

}  // namespace dlx::detail
