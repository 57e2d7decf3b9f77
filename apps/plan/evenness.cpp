#include "plan/evenness.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace dlx::plan {
namespace {

using Extreme = Quotas::Extreme;

Extreme add_extreme(std::span<const Quota> groups, bool is_greatest, Quotas& quotas) {
  Extreme extreme{{}, is_greatest};
  std::int64_t unit = 0;
  std::int64_t top = 0;
  for (const Quota& group : groups) {
    extreme.totals.push_back(group.terms);
    for (const Term term : group.terms) unit = std::gcd(unit, term.weight);
    extreme.base = std::min(extreme.base, range_of(group.terms).first);
    top = std::max(top, range_of(group.terms).second);
  }
  for (std::int64_t weight = unit; weight > 0 && weight <= top - extreme.base; weight *= 2)
    extreme.digits.insert(extreme.digits.begin(), {quotas.add_free_helper(), weight});
  return quotas.extremes.emplace_back(std::move(extreme));
}

void add_terms(std::vector<Term>& terms, std::span<const Term> more, std::int64_t sign) {
  for (const auto [variable, weight] : more) terms.push_back({variable, sign * weight});
}

/// Each total is on the inner side of the extreme, by at most `reach`.
void bound_by(const Extreme& extreme, std::span<const Quota> groups, std::int64_t reach,
              Quotas& quotas) {
  const std::int64_t sign = extreme.is_greatest ? -1 : 1;
  const Quota helper{.rule = groups.front().rule, .meaning = Quota::Meaning::helper};
  Quota some_reaches_it = helper;
  some_reaches_it.most = std::ssize(groups) - 1;
  for (const Quota& group : groups) {
    Quota lead = helper;
    add_terms(lead.terms, group.terms, sign);
    add_terms(lead.terms, extreme.digits, -sign);
    lead.least = sign * extreme.base;
    if (quotas.is_unique) {
      const Variable is_inside = quotas.add_free_helper();
      some_reaches_it.terms.push_back({is_inside});
      Quota& if_inside = quotas.all.emplace_back(lead);
      if_inside.terms.push_back({is_inside, -1});
      Quota& unless_inside = quotas.all.emplace_back(lead);
      unless_inside.terms.push_back(
          {is_inside, std::min<std::int64_t>(lead.least - range_of(lead.terms).second, -1)});
      unless_inside.most = std::exchange(unless_inside.least, -Quota::no_limit);
    }
    if (reach < Quota::no_limit)
      lead = {group.name, group.rule,         Quota::Meaning::lead, lead.terms,
              lead.least, lead.least + reach, group.places};
    quotas.all.push_back(std::move(lead));
  }
  if (quotas.is_unique) quotas.all.push_back(std::move(some_reaches_it));
}

}  // namespace

void even_out(std::vector<Quota> groups, Quotas& quotas) {
  const Quota& rule = groups.front();
  const Extreme least = add_extreme(groups, false, quotas);
  bound_by(least, groups, rule.price_over ? Quota::no_limit : rule.most, quotas);
  if (!rule.price_over) return;
  const Extreme greatest = add_extreme(groups, true, quotas);
  bound_by(greatest, groups, Quota::no_limit, quotas);
  Quota spread{"the greatest", rule.rule,   Quota::Meaning::lead, greatest.digits, 0,
               rule.most,      rule.places, std::nullopt,         rule.price_over};
  add_terms(spread.terms, least.digits, -1);
  quotas.all.push_back(std::move(spread));
}

}  // namespace dlx::plan
