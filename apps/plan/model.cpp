#include "plan/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dlx::plan {
namespace {

/// What its rows can make of it.
Multiplicity within_reach(const Quota& quota) {
  const Weight rows = quota.rows.size();
  return {std::min(quota.wanted.least, rows), std::min(quota.wanted.most, rows)};
}

}  // namespace

Model::Model(const Table& table, std::vector<Quota> quotas, Goal goal)
    : quotas_(std::move(quotas)) {
  choose_unit(table);
  for (const Quota& quota : quotas_) {
    const Weight most = within_reach(quota).most;
    problem_.add_primary(
        unused_name(quota.name),
        quota.penalty ? Multiplicity{most, most}
                      : Multiplicity{quota.wanted.least, std::max(most, quota.wanted.least)});
  }
  add_rows(table);
  for (ItemId item = 0; item < quotas_.size(); ++item) {
    if (!quotas_[item].penalty) continue;
    const Cost units = quotas_[item].penalty->in_units_of(places_);
    add_stand_ins(item, goal == Goal::minimize ? units : -units);
  }
}

void Model::choose_unit(const Table& table) {
  std::vector<Decimal> costs;
  const Table::Row* largest = nullptr;
  const auto size_of = [](const Table::Row& row) {
    return std::abs(row.cost->value.approximate());
  };
  for (const Table::Row& row : table.rows) {
    if (!row.cost || !row.can_be_chosen) continue;
    costs.push_back(row.cost->value);
    if (largest == nullptr || size_of(row) > size_of(*largest)) largest = &row;
  }
  const bool do_rows_fit = places_to_add_up(costs).has_value();
  double further_penalties = 0;
  for (const Quota& quota : quotas_) {
    if (!quota.penalty) continue;
    costs.push_back(*quota.penalty);
    further_penalties += quota.penalty->approximate() * static_cast<double>(quota.wanted.least - 1);
  }
  has_costs_ = !costs.empty();
  const std::optional<int> places = places_to_add_up(costs, further_penalties);
  if (!places && do_rows_fit)
    throw Error("--soft: with this, the costs have too many digits to add up exactly; give less");
  if (!places) {
    throw table.error(*largest,
                      "the costs have too many digits to add up exactly, and this is the largest; "
                      "round them, or write inf where a row is not possible");
  }
  places_ = *places;
}

void Model::add_rows(const Table& table) {
  std::vector<std::vector<Use>> uses(table.rows.size());
  for (ItemId item = 0; item < quotas_.size(); ++item) {
    for (const std::size_t row : quotas_[item].rows) uses[row].emplace_back(item);
  }
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    const Table::Row& row = table.rows[index];
    if (!row.can_be_chosen) continue;
    problem_.add_option(uses[index], row.cost ? row.cost->value.in_units_of(places_) : 0);
    row_of_option_.push_back(index);
  }
}

// A soft quota is always full, and stand-ins take the places that rows leave. They come in a fixed
// order, so that a plan has one cover, and the last ones cost the penalty.
void Model::add_stand_ins(ItemId item, Cost penalty) {
  const Quota& quota = quotas_[item];
  const auto [least, most] = within_reach(quota);
  const auto add_item = [&](std::string_view role, std::uint32_t place, bool is_primary) {
    const std::string name = unused_name(fmt::format("{}/{}{}", quota.name, role, place));
    return is_primary ? problem_.add_primary(name) : problem_.add_secondary(name);
  };
  if (const auto beyond_reach = static_cast<Cost>(quota.wanted.least - least); beyond_reach > 0)
    problem_.add_option({Use(add_item("lacking", 0, true))}, beyond_reach * penalty);
  std::optional<ItemId> after_last;
  for (std::uint32_t place = 1; place <= most; ++place) {
    const ItemId decided = add_item("place", place, true);
    std::vector<Use> taken{decided, item};
    std::vector<Use> left{decided};
    if (after_last) taken.emplace_back(*after_last);
    if (place < most) left.emplace_back(after_last.emplace(add_item("order", place, false)));
    problem_.add_option(taken, place > most - least ? penalty : 0);
    problem_.add_option(left);
  }
}

std::string Model::unused_name(std::string name) const {
  while (problem_.find_item(name)) name += '\'';
  return name;
}

std::vector<std::size_t> Model::rows_of(const Cover& cover) const {
  std::vector<std::size_t> rows;
  for (const OptionId option : cover) {
    if (option < row_of_option_.size()) rows.push_back(row_of_option_[option]);
  }
  std::ranges::sort(rows);
  return rows;
}

std::vector<Model::Shortfall> Model::shortfalls(const std::vector<std::size_t>& rows) const {
  std::vector<Shortfall> found;
  for (const Quota& quota : quotas_) {
    const auto chosen = static_cast<std::size_t>(std::ranges::count_if(
        quota.rows, [&](std::size_t row) { return std::ranges::binary_search(rows, row); }));
    if (chosen < quota.wanted.least) found.push_back({quota, chosen});
  }
  return found;
}

}  // namespace dlx::plan
