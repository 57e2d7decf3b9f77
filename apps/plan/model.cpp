#include "plan/model.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace dlx::plan {
namespace {

constexpr std::string_view too_fine =
    "the costs have too many digits to add up exactly; round them to fewer decimal places";

/// What its rows can make of it.
Multiplicity within_reach(const Quota& quota) {
  const auto rows = static_cast<std::uint32_t>(quota.rows.size());
  return {std::min(quota.wanted.least, rows), std::min(quota.wanted.most, rows)};
}

}  // namespace

Model::Model(const Table& table, std::vector<Quota> quotas, const std::vector<Decimal>& costs,
             Goal goal)
    : quotas_(std::move(quotas)), has_costs_(!costs.empty()) {
  for (const Decimal cost : costs) places_ = std::max(places_, cost.places);
  for (const Quota& quota : quotas_) {
    const std::uint32_t most = within_reach(quota).most;
    problem_.add_primary(
        unused_name(quota.name),
        quota.penalty ? Multiplicity{most, most}
                      : Multiplicity{quota.wanted.least, std::max(most, quota.wanted.least)});
    places_ = std::max(places_, quota.penalty.value_or(Decimal{}).places);
    has_costs_ = has_costs_ || quota.penalty;
  }
  add_rows(table, costs);
  for (ItemId item = 0; item < quotas_.size(); ++item) {
    const std::optional<Decimal>& penalty = quotas_[item].penalty;
    if (!penalty) continue;
    const std::optional<Cost> units = penalty->in_units_of(places_);
    Cost all_short = 0;
    if (!units || __builtin_mul_overflow(*units, quotas_[item].wanted.least, &all_short))
      throw Error("--soft: " + std::string(too_fine));
    add_stand_ins(item, goal == Goal::minimize ? *units : -*units);
  }
}

void Model::add_rows(const Table& table, const std::vector<Decimal>& costs) {
  std::vector<std::vector<Use>> uses(table.rows.size());
  for (ItemId item = 0; item < quotas_.size(); ++item) {
    for (const std::size_t row : quotas_[item].rows) uses[row].emplace_back(item);
  }
  Cost total = 0;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    if (!table.rows[row].can_be_chosen) continue;
    const std::optional<Cost> cost = costs.empty() ? 0 : costs[row].in_units_of(places_);
    if (!cost || __builtin_add_overflow(total, std::abs(*cost), &total)) {
      const auto finest = std::ranges::max_element(costs, {}, &Decimal::places) - costs.begin();
      throw table.error(table.rows[places_ > 0 ? static_cast<std::size_t>(finest) : row], too_fine);
    }
    problem_.add_option(uses[row], *cost);
    row_of_option_.push_back(row);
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
  if (const Cost beyond_reach = quota.wanted.least - least; beyond_reach > 0)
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
