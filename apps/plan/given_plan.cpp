#include "plan/given_plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace dlx::plan {

GivenPlans::GivenPlans(Table& table, std::span<const Rule> rules,
                       std::optional<std::size_t> cost_column, const Request& request)
    : table_(table), is_exact_(request.exact_values), has_amounts_(table.header.cells.size()) {
  if (cost_column) has_amounts_[*cost_column] = true;
  for (const Rule& rule : rules) {
    for (const std::size_t column : rule.amount_columns()) has_amounts_[column] = true;
  }
  for (const std::size_t column : ruled_columns(rules)) has_amounts_[column] = false;
}

Matcher GivenPlans::matcher_for(const Table& plan, bool compares_amounts) const {
  for (const std::string& name : plan.header.cells) {
    if (!name.empty() && !table_.find_column(name))
      throw plan.error(plan.header, table_.complaint_of_column(name));
  }
  auto links = Matcher::links_between(table_, plan);
  const auto is_amount = [&](Matcher::Link link) { return has_amounts_[link.ours]; };
  if (!compares_amounts && !std::ranges::all_of(links, is_amount)) std::erase_if(links, is_amount);
  return {table_, plan, std::move(links), is_exact_ || compares_amounts};
}

std::vector<std::optional<std::size_t>> GivenPlans::rows_of(const Table& plan,
                                                            bool may_be_gone) const {
  Matcher by_values = matcher_for(plan, false);
  Matcher by_all = matcher_for(plan, true);
  std::vector<bool> is_taken(table_.rows.size());
  std::vector<std::optional<std::size_t>> found;
  for (const Table::Row& row : plan.rows) {
    if (!may_be_gone || !is_exact_) by_values.refuse_unknown(row, may_be_gone);
    auto rows = by_values.rows_like(row, true);
    if (rows.size() > 1 && !by_all.rows_like(row, false).empty())
      rows = by_all.rows_like(row, false);
    const auto differs = [&](std::size_t index) {
      return table_.rows[index].cells != table_.rows[rows.front()].cells;
    };
    if (std::ranges::any_of(rows, differs))
      throw plan.error(
          row, fmt::format(
                   "{} rows of the table agree with this one; add a column that tells them apart",
                   rows.size()));
    const auto free =
        std::ranges::find_if(rows, [&](std::size_t index) { return !is_taken[index]; });
    if (free == rows.end() && !rows.empty())
      throw plan.error(row, "the plan has this row already; delete one");
    if (rows.empty() && !may_be_gone)
      throw plan.error(row, "the table has no row with these values together");
    found.push_back(rows.empty() ? std::nullopt : std::optional(*free));
    if (!rows.empty()) is_taken[*free] = true;
  }
  return found;
}

std::vector<std::size_t> GivenPlans::admit(const Table& plan,
                                           std::vector<std::string>& impossible) const {
  std::vector<std::size_t> rows;
  for (const auto& row : rows_of(plan, false)) {
    if (!std::exchange(table_.rows[row.value()].can_be_chosen, true))
      impossible.emplace_back(
          plan.error(plan.rows[rows.size()], "this row is not possible").what());
    rows.push_back(row.value());
  }
  std::ranges::sort(rows);
  return rows;
}

std::vector<std::size_t> GivenPlans::surviving_rows(const Table& plan, std::size_t& lost,
                                                    const Warn& warn) const {
  std::vector<std::size_t> rows;
  for (std::size_t place = 0; const auto& row : rows_of(plan, true)) {
    if (row && table_.rows[*row].can_be_chosen) {
      rows.push_back(*row);
    } else if (lost++ == 0 && warn) {
      warn(plan.error(plan.rows[place], "this row is the first that is no longer possible").what());
    }
    ++place;
  }
  std::ranges::sort(rows);
  return rows;
}

void GivenPlans::keep(const Table& plan, std::vector<Rule>& rules, Quotas& quotas) const {
  Matcher matcher = matcher_for(plan, false);
  for (const Table::Row& row : plan.rows) {
    matcher.refuse_unknown(row, false);
    Quota quota{.name = "this row", .rule = rules.size(), .least = 1};
    for (const std::size_t index : matcher.rows_like(row, true)) {
      if (table_.rows[index].can_be_chosen) quota.terms.push_back({static_cast<Variable>(index)});
    }
    quotas.all.push_back(std::move(quota));
    rules.push_back({fmt::format("keep {}", fmt::join(row.cells, ", ")), plan.file, row.line});
  }
}

}  // namespace dlx::plan
