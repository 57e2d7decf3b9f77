#pragma once

#include "plan/quotas.hpp"

namespace dlx::plan {

/// What rows and broken quotas cost, in one unit.
class Prices {
 public:
  /// Every row that can be chosen has a finite cost, or none has any. Throws `Error` if they could
  /// overflow.
  Prices(const Table& table, std::span<const Rule> rules, const Quotas& quotas, Goal goal);

  [[nodiscard]] bool has_costs() const { return has_costs_; }
  [[nodiscard]] Decimal amount(Cost cost) const { return {cost, places_}; }
  [[nodiscard]] Cost of(const Table::Row& row) const {
    return row.cost && !row.cost->is_infinite ? row.cost->value.in_units_of(places_) : 0;
  }
  /// Where the greatest total is wanted, this is a loss, so below 0.
  [[nodiscard]] Cost of(const Quota& quota, std::int64_t total) const;

 private:
  bool has_costs_ = false;
  /// Costs are in units of the last of so many decimal places.
  int places_ = 0;
  Cost sign_;
};

}  // namespace dlx::plan
