#include "plan/quotas.hpp"

#include <algorithm>

namespace dlx::plan {

Variable Quotas::any_of(const std::vector<Variable>& rows) {
  if (rows.size() == 1) return rows.front();
  const auto [entry, is_new] = helpers_of_rows.try_emplace(rows, row_count + helpers.size());
  if (is_new) helpers.push_back(rows);
  return entry->second;
}

Variable Quotas::add_free_helper() {
  helpers.emplace_back();
  return static_cast<Variable>(row_count + helpers.size() - 1);
}

std::vector<std::int64_t> Quotas::totals_of(std::span<const std::size_t> chosen) const {
  std::vector<bool> is_one(row_count);
  for (const std::size_t row : chosen) is_one[row] = true;
  for (const auto& rows : helpers)
    is_one.push_back(std::ranges::any_of(rows, [&](Variable row) { return is_one[row]; }));
  const auto total_of = [&](const std::vector<Term>& terms) {
    std::int64_t total = 0;
    for (const auto [variable, weight] : terms) total += is_one[variable] ? weight : 0;
    return total;
  };
  std::vector<std::int64_t> totals;
  for (const Extreme& extreme : extremes) {
    totals.clear();
    std::ranges::transform(extreme.totals, std::back_inserter(totals), total_of);
    std::int64_t rest =
        (extreme.is_greatest ? std::ranges::max(totals) : std::ranges::min(totals)) - extreme.base;
    for (const auto [variable, weight] : extreme.digits) {
      is_one[variable] = rest >= weight;
      rest %= weight;
    }
  }
  totals.clear();
  for (const Quota& quota : all) totals.push_back(total_of(quota.terms));
  return totals;
}

std::pair<std::int64_t, std::int64_t> range_of(std::span<const Term> terms) {
  std::pair<std::int64_t, std::int64_t> range;
  for (const Term term : terms) (term.weight < 0 ? range.first : range.second) += term.weight;
  return range;
}

}  // namespace dlx::plan
