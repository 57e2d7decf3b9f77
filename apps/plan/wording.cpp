#include "plan/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace dlx::plan {
namespace {

using Meaning = Quota::Meaning;

/// For each rule of a file.
constexpr std::size_t most_lines = 10;

std::string subject_of(const Quota& quota) { return quota.name.empty() ? "the plan" : quota.name; }

/// As in "2 rows", "7.5 of hours" or "3 values of room".
std::string amount_text(const Plan& plan, const Quota& quota, std::int64_t units) {
  const Rule& rule = plan.rules[quota.rule];
  const std::string number = Decimal{units, quota.places}.text();
  const std::string_view plural = units == 1 ? "" : "s";
  if (rule.summed) return fmt::format("{} of {}", number, plan.table.header.cells[*rule.summed]);
  return rule.subject ? fmt::format("{} value{} of {}", number, plural,
                                    plan.table.header.cells[*rule.subject])
                      : fmt::format("{} row{}", number, plural);
}

std::string breach_text(const Plan& plan, const Quota& quota, std::int64_t total) {
  const std::string name = subject_of(quota);
  if (quota.meaning == Meaning::pattern) return subject_of(quota);
  if (quota.meaning == Meaning::lead)
    return fmt::format("{} is {} above the least", name,
                       amount_text(plan, quota, total - quota.least));
  if (total < quota.least && quota.meaning == Meaning::rows)
    return fmt::format("{} has {} of {}", name, total, amount_text(plan, quota, quota.least));
  return fmt::format("{} has {}, {} {}", name, amount_text(plan, quota, total),
                     total < quota.least ? "under" : "over",
                     Decimal{total < quota.least ? quota.least : quota.most, quota.places}.text());
}

std::int64_t hard_least(const Quota& quota) {
  return std::max(quota.price_under ? -Quota::no_limit : quota.least, range_of(quota.terms).first);
}

std::string demand_text(const Plan& plan, const Quota& quota) {
  if (quota.meaning != Meaning::rows && quota.meaning != Meaning::amount) return subject_of(quota);
  const auto [lowest, highest] = range_of(quota.terms);
  const std::int64_t least = hard_least(quota);
  const auto text = [&](std::int64_t units) { return amount_text(plan, quota, units); };
  const std::string demand =
      least == quota.most ? "needs " + text(least)
      : least == lowest   ? "allows at most " + text(quota.most)
      : quota.most >= highest
          ? "needs at least " + text(least)
          : fmt::format("needs {} to {}", Decimal{least, quota.places}.text(), text(quota.most));
  constexpr std::size_t most_named = 8;
  std::set<std::size_t> lines;
  for (const Term term : quota.terms) {
    if (quota.meaning == Meaning::rows && plan.table.joined.empty())
      lines.insert(plan.table.rows[term.variable].line);
  }
  std::string where;
  if (!lines.empty() && lines.size() <= most_named)
    where = fmt::format(" on line{} {}", lines.size() == 1 ? "" : "s", fmt::join(lines, ", "));
  return fmt::format("{} {}, of {}{}", subject_of(quota), demand,
                     Decimal{highest, quota.places}.text(), where);
}

void add_indented(std::vector<std::string>& lines, std::span<const std::string> details) {
  for (const std::string& detail : details.first(std::min(details.size(), most_lines)))
    lines.push_back("  " + detail);
  if (details.size() > most_lines)
    lines.push_back(fmt::format("  and {} more", details.size() - most_lines));
}

}  // namespace

Account::Account(const Plan& plan, std::span<const std::size_t> rows) : entries(plan.rules.size()) {
  for (const std::size_t row : rows) total += plan.prices.of(plan.table.rows[row]);
  for (std::size_t place = 0; place < entries.size(); ++place)
    entries[place].rule = &plan.rules[place];
  for (std::size_t place = 0; const std::int64_t sum : plan.quotas.totals_of(rows)) {
    const Quota& quota = plan.quotas.all[place++];
    if (quota.meaning == Meaning::helper || (sum >= quota.least && sum <= quota.most)) continue;
    Entry& entry = entries[quota.rule];
    entry.breaches.push_back(breach_text(plan, quota, sum));
    entry.is_broken =
        entry.is_broken || !(sum < quota.least ? quota.price_under : quota.price_over);
    entry.cost += std::abs(plan.prices.of(quota, sum));
    total += plan.prices.of(quota, sum);
  }
  std::erase_if(entries, [](const Entry& entry) {
    return !entry.is_broken && !entry.rule->price.is_given();
  });
}

std::vector<std::string> Account::lines(const Prices& prices) const {
  std::vector<std::string> all;
  for (const auto& [rule, cost, breaches, is_broken] : entries) {
    if (rule->is_flag() && !is_broken) {
      for (const std::string& breach : breaches) all.push_back("short: " + breach);
      continue;
    }
    all.push_back(is_broken
                      ? "broken: " + rule->quoted()
                      : fmt::format("paid {}: {}", prices.amount(cost).text(), rule->quoted()));
    add_indented(all, breaches);
  }
  return all;
}

std::vector<std::string> broken_rules(const Plan& plan) {
  std::vector<std::string> lines = plan.impossible;
  for (const Account::Entry& entry : Account(plan, plan.checked).entries) {
    if (!entry.is_broken) continue;
    for (const std::string& breach : entry.breaches)
      lines.push_back(fmt::format("{}: {}", entry.rule->quoted(), breach));
  }
  return lines;
}

std::vector<std::string> conflict_text(const Plan& plan, std::span<const std::size_t> quotas) {
  constexpr std::size_t many = 4;
  std::map<std::size_t, std::vector<const Quota*>> by_rule;
  for (const std::size_t place : quotas)
    by_rule[plan.quotas.all[place].rule].push_back(&plan.quotas.all[place]);
  std::vector<std::string> lines;
  std::vector<std::string> totals;
  for (const auto& [place, its_quotas] : by_rule) {
    const Rule& rule = plan.rules[place];
    std::vector<std::string> demands;
    std::int64_t least = 0;
    std::int64_t most = 0;
    for (const Quota* const quota : its_quotas) {
      if (quota->meaning != Meaning::helper) demands.push_back(demand_text(plan, *quota));
      least += std::min(hard_least(*quota), static_cast<std::int64_t>(max_weight));
      most += std::clamp(quota->most, range_of(quota->terms).first, range_of(quota->terms).second);
    }
    if (rule.is_flag()) {
      lines.insert(lines.end(), demands.begin(), demands.end());
    } else {
      lines.push_back(rule.quoted());
      add_indented(lines, demands);
    }
    if (its_quotas.size() < many || rule.kind != Rule::Kind::total || rule.window || rule.span)
      continue;
    const Quota& first = *its_quotas.front();
    totals.push_back(fmt::format("in all, the {} of {} need {} and can have {}", its_quotas.size(),
                                 rule.is_flag() ? rule.quoted() : fmt::format("line {}", rule.line),
                                 amount_text(plan, first, least),
                                 Decimal{most, first.places}.text()));
  }
  lines.insert(lines.end(), totals.begin(), totals.end());
  return lines;
}

}  // namespace dlx::plan
