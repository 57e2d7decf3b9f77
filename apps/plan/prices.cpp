#include "plan/prices.hpp"

#include <algorithm>
#include <cmath>

namespace dlx::plan {
namespace {

Decimal for_each_unit(Decimal price, const Quota& quota) {
  return {price.units, price.places + quota.places};
}

}  // namespace

Prices::Prices(const Table& table, std::span<const Rule> rules, const Quotas& quotas, Goal goal)
    : sign_(goal == Goal::minimize ? 1 : -1) {
  std::vector<Decimal> costs;
  const Table::Row* largest = nullptr;
  const auto size_of = [](const Table::Row& row) {
    return std::abs(row.cost->value.approximate());
  };
  for (const Table::Row& row : table.rows) {
    if (!row.cost || !row.can_be_chosen || row.cost->is_infinite) continue;
    costs.push_back(row.cost->value);
    if (largest == nullptr || size_of(row) > size_of(*largest)) largest = &row;
  }
  if (!places_to_add_up(costs)) {
    throw table.error(*largest,
                      "the costs have too many digits to add up exactly, and this is the largest; "
                      "round them, or write inf where a row is not possible");
  }
  double further = 0;
  std::pair<double, std::size_t> dearest;
  for (const Quota& quota : quotas.all) {
    const auto [lowest, highest] = range_of(quota.terms);
    for (const auto& [price, units] : {std::pair(quota.price_under, quota.under(lowest)),
                                       {quota.price_over, quota.over(highest)}}) {
      if (!price || units == 0) continue;
      // The options of a wide range can add up to a few times the most that it costs.
      const double most = 4 * costs.emplace_back(for_each_unit(*price, quota)).approximate() *
                          static_cast<double>(units);
      further += most;
      dearest = std::max(dearest, std::pair(most, quota.rule));
    }
  }
  has_costs_ = !costs.empty() ||
               std::ranges::any_of(rules, [](const Rule& rule) { return rule.price.is_given(); });
  const std::optional<int> places = places_to_add_up(costs, further);
  const std::string cause =
      "with this, the costs have too many digits to add up exactly; give less";
  if (!places)
    throw rules[dearest.second].is_flag() ? Error("--soft: " + cause)
                                          : rules[dearest.second].error(cause);
  places_ = *places;
}

Cost Prices::of(const Quota& quota, std::int64_t total) const {
  const auto times = [&](const std::optional<Decimal>& price, std::int64_t units) {
    return price && units > 0 ? for_each_unit(*price, quota).in_units_of(places_) * units : 0;
  };
  return sign_ * (times(quota.price_under, quota.under(total)) +
                  times(quota.price_over, quota.over(total)));
}

}  // namespace dlx::plan
