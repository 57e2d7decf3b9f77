#include "plan/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace dlx::plan {
namespace {

std::string rows_text(std::size_t count) {
  return fmt::format("{} row{}", count, count == 1 ? "" : "s");
}

/// A soft quota needs no row.
Weight least_of(const Quota& quota) { return quota.penalty ? 0 : quota.wanted.least; }

std::string demand_text(const Table& table, const Quota& quota) {
  constexpr std::size_t most_lines = 8;
  const std::uint32_t least = least_of(quota);
  const Weight most = quota.wanted.most;
  const std::string demand = least == most ? "needs " + rows_text(most)
                             : least == 0  ? "allows at most " + rows_text(most)
                             : most >= quota.rows.size()
                                 ? "needs at least " + rows_text(least)
                                 : fmt::format("needs {} to {}", least, rows_text(most));
  std::vector<std::size_t> lines;
  for (const std::size_t row : quota.rows) {
    if (lines.empty() || lines.back() != table.rows[row].line)
      lines.push_back(table.rows[row].line);
  }
  std::string where;
  if (!lines.empty() && lines.size() <= most_lines)
    where = fmt::format(" on line{} {}", lines.size() == 1 ? "" : "s", fmt::join(lines, ", "));
  return fmt::format("{} {}, of {}{}", quota.name, demand, quota.rows.size(), where);
}

}  // namespace

std::string shortfall_text(const Model::Shortfall& shortfall) {
  return fmt::format("{} has {} of {}", shortfall.quota.name, shortfall.rows,
                     rows_text(shortfall.quota.wanted.least));
}

std::vector<std::string> conflict_text(const Table& table, std::span<const Quota> quotas) {
  constexpr std::size_t many = 4;
  std::vector<std::string> lines;
  std::vector<std::string> totals;
  while (!quotas.empty()) {
    const std::string& rule = quotas.front().rule;
    std::size_t count = 0;
    std::uint64_t least = 0;
    std::uint64_t most = 0;
    for (; count < quotas.size() && quotas[count].rule == rule; ++count) {
      lines.push_back(demand_text(table, quotas[count]));
      least += least_of(quotas[count]);
      most += std::min<std::uint64_t>(quotas[count].wanted.most, quotas[count].rows.size());
    }
    if (count >= many)
      totals.push_back(fmt::format("in all, the {} of --each {} need {} rows and can have {}",
                                   count, rule, least, most));
    quotas = quotas.subspan(count);
  }
  lines.insert(lines.end(), totals.begin(), totals.end());
  return lines;
}

}  // namespace dlx::plan
