#pragma once

#include "plan/quotas.hpp"

#include <algorithm>
#include <numeric>

namespace dlx::plan {

/// A quota's total as `lowest` plus a number of *levels*, each of `unit`. An item counts the
/// levels.
struct Scale {
  /// No plan's total is above `highest`.
  Scale(const Quota& quota, std::int64_t highest) : lowest(range_of(quota.terms).first) {
    for (const Term term : quota.terms) unit = std::gcd(unit, term.weight);
    unit = std::max<std::int64_t>(unit, 1);
    const std::int64_t top = (highest - lowest) / unit;
    first_kept = std::min((quota.under(lowest) + unit - 1) / unit, top + 1);
    last_kept = quota.most < lowest ? -1 : std::min((quota.most - lowest) / unit, top);
    first = quota.price_under ? 0 : first_kept;
    last = quota.price_over ? top : last_kept;
    if (first > last) first = first_kept = last = last_kept = top + 1;
  }

  /// Lets each level stand for those just below it too, so that one holds all that keep the quota.
  /// A plan then has several covers, of which the cheapest has its cost, but it can change more
  /// freely.
  void loosen() {
    give = std::max<std::int64_t>(last_kept - first_kept, 0);
    first += give;
    first_kept += give;
  }
  [[nodiscard]] std::int64_t total_at(std::int64_t level) const {
    return lowest + (level < first_kept ? level - give : level) * unit;
  }
  [[nodiscard]] bool has_price() const { return first < first_kept || last > last_kept; }

  std::int64_t lowest = 0;
  std::int64_t unit = 0;
  /// The levels that a plan may have, and those that keep the quota. With none, one that is out of
  /// reach.
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::int64_t first_kept = 0;
  std::int64_t last_kept = 0;
  std::int64_t give = 0;
};

}  // namespace dlx::plan
