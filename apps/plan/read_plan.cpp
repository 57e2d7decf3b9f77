#include "plan/read_plan.hpp"

#include "plan/costs.hpp"
#include "plan/demands.hpp"
#include "plan/given_plan.hpp"
#include "plan/grid.hpp"
#include "plan/join.hpp"
#include "plan/sentences.hpp"
#include "plan/shape.hpp"
#include "plan/totals.hpp"

#include <algorithm>

namespace dlx::plan {
namespace {

void tidy(Table& table, const Request& request) {
  if (request.is_grid) {
    table = unfold_grid(std::move(table), request);
  } else {
    table.drop_repeated_headers();
  }
  if (table.rows.empty())
    throw table.error(table.header, "there is no table here; give a header, and rows below it");
}

/// Leaves only the rows that are choices, with their costs. Returns how those are written.
Notation settle_sheets(std::span<Table> tables, const Table& header, std::span<const Rule> rules,
                       const Request& request, const Warn& warn) {
  std::optional<Notation> notation;
  for (Table& table : tables) {
    const auto is_shared = [&](const std::string& heading) {
      return std::ranges::count_if(tables, [&](const Table& other) {
               return other.find_column(heading).has_value();
             }) > 1;
    };
    std::vector<std::size_t> ruled;
    std::vector<bool> is_used;
    for (const std::string& heading : table.header.cells) {
      const auto column = tables.size() == 1 ? is_used.size() : header.find_column(heading);
      const bool is_link = tables.size() > 1 && is_shared(heading);
      if (is_link || std::ranges::count(ruled_columns(rules), column) > 0)
        ruled.push_back(is_used.size());
      is_used.push_back(is_link || (column && std::ranges::any_of(rules, [&](const Rule& rule) {
                                      return rule.uses(*column);
                                    })));
    }
    const std::optional<std::size_t> costs =
        find_cost_column(table, header, is_used, rules, request);
    if (costs && notation)
      throw table.error(
          table.header, *costs,
          "an earlier table has the costs too, so the two would be joined on them; rename one");
    if (costs) notation = read_costs(table, *costs, request);
    if (!request.all_rows)
      request.is_grid ? drop_totals_of_grid(table, warn) : drop_totals(table, ruled, warn);
    if (!request.is_grid) settle_merged_cells(table, ruled, request.blank);
    if (!request.is_grid && tables.size() == 1) settle_uncounted_rows(table, rules, request.blank);
    if (costs) settle_costs(table, *costs, request.goal);
  }
  return notation.value_or(Notation(header.separator, request.decimal_mark));
}

}  // namespace

Plan read_plan(Sheets sheets, const Request& request, const Warn& warn) {
  if (sheets.tables.empty()) throw Error("there is no table; give one");
  if (request.is_grid && sheets.tables.size() > 1)
    throw Error("--grid reads one table; give no others");
  for (Table& table : sheets.tables) tidy(table, request);
  const Table header = joined_header(sheets.tables);
  std::vector<Rule> rules = parse_flags(header, request);
  if (sheets.sentences != nullptr)
    std::ranges::move(read_sentences(*sheets.sentences, sheets.name_of_sentences, header),
                      std::back_inserter(rules));
  if (rules.empty())
    throw Error("there is no rule; give --each, as in shift=2, or a file of --rules");

  const Notation notation = settle_sheets(sheets.tables, header, rules, request, warn);
  Table table = std::move(sheets.tables.front());
  for (const Table& next : std::span(sheets.tables).subspan(1))
    table = join(table, next, request, warn);
  if (sheets.tables.size() > 1) settle_uncounted_rows(table, rules, request.blank);
  for (const Table& exceptions : sheets.exceptions) rule_out(table, exceptions, request);

  const std::optional<std::size_t> cost_column = named_cost_column(header, request);
  const GivenPlans given(table, rules, cost_column, request);
  std::vector<std::string> impossible;
  const std::vector<std::size_t> checked =
      sheets.checked ? given.admit(*sheets.checked, impossible) : std::vector<std::size_t>();
  Columns columns(table, request);
  Quotas quotas = make_quotas(columns, rules, notation, warn);
  if (!request.all_rows && !request.is_grid)
    refuse_twins(table, columns.values_so_far(), quotas.all, cost_column, request);
  std::size_t lost_rows = 0;
  const auto earlier = sheets.earlier
                           ? std::optional(given.surviving_rows(*sheets.earlier, lost_rows, warn))
                           : std::nullopt;
  if (sheets.kept) given.keep(*sheets.kept, rules, quotas);
  const Prices prices(table, rules, quotas, request.goal);
  return {std::move(table), std::move(rules), std::move(quotas), prices,
          earlier,          lost_rows,        checked,           std::move(impossible)};
}

}  // namespace dlx::plan
