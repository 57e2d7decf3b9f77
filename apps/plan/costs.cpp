#include "plan/costs.hpp"

#include "plan/text.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx::plan {
namespace {

/// As in "Costs", "Cost ($)" or "cost [EUR]".
bool is_named_cost(std::string_view heading) {
  const std::string name = folded(heading);
  std::string_view rest = name;
  const std::string_view word = take_field(rest, " ([");
  rest = trim(rest);
  return (word == "cost" || word == "costs") &&
         (rest.empty() || rest.find_first_of("([") == 0 || is_amount("1" + std::string(rest)));
}

/// Mostly numbers, and neither one number throughout nor the numbers of the rows.
bool has_amounts(const Table& table, std::size_t column) {
  std::size_t amounts = 0;
  std::size_t words = 0;
  bool varies = false;
  const auto first = parse_integer(table.rows.front().cells[column]);
  bool numbers_rows = column == 0 && first && (*first == 0 || *first == 1) && table.rows.size() > 3;
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    const std::string& cell = table.rows[index].cells[column];
    if (!cell.empty()) ++(is_amount(cell) ? amounts : words);
    varies = varies || cell != table.rows.front().cells[column];
    numbers_rows = numbers_rows && cell == std::to_string(*first + static_cast<long long>(index));
  }
  return varies && !numbers_rows && amounts > 0 && amounts >= words;
}

}  // namespace

std::optional<std::size_t> named_cost_column(const Table& header, const Request& request) {
  if (request.no_cost) return std::nullopt;
  if (request.cost) return header.column(*request.cost);
  if (const auto column = header.find_column("cost")) return column;
  const std::vector<std::string>& headings = header.header.cells;
  if (std::ranges::count_if(headings, is_named_cost) != 1) return std::nullopt;
  return std::ranges::find_if(headings, is_named_cost) - headings.begin();
}

std::optional<std::size_t> find_cost_column(const Table& table, const Table& header,
                                            const std::vector<bool>& is_used,
                                            std::span<const Rule> rules, const Request& request) {
  if (const auto named = named_cost_column(header, request))
    return table.find_column(header.header.cells[*named]);
  if (request.no_cost) return std::nullopt;
  // Sentences with prices say what a good plan is.
  const bool has_prices = std::ranges::any_of(
      rules, [](const Rule& rule) { return !rule.is_flag() && rule.price.is_given(); });
  const std::vector<std::string>& headings = table.header.cells;
  for (std::size_t column = 0; column < headings.size() && !request.counts_plans && !has_prices;
       ++column) {
    const bool is_index = column == 0 && headings[column].empty();
    if (is_used[column] || is_index || names_ids(headings[column]) || !has_amounts(table, column))
      continue;
    throw table.error(table.header,
                      fmt::format("the numbers under {} are not used; pass --cost and that name if "
                                  "they are the costs, or --no-cost if any plan will do",
                                  quote(headings[column])));
  }
  return request.goal == Goal::maximize ? std::optional(table.column("cost")) : std::nullopt;
}

Notation read_costs(Table& table, std::size_t column, const Request& request) {
  Notation notation = table.notation_of(column, request.decimal_mark);
  for (Table::Row& row : table.rows) {
    if (!row.cells[column].empty()) row.cost = table.amount(row, column, notation);
  }
  return notation;
}

void settle_costs(Table& table, std::size_t column, Goal goal) {
  for (Table::Row& row : table.rows) {
    if (!row.can_be_chosen) continue;
    if (!row.cost)
      throw table.error(row, column,
                        "the cell is blank; write 0, or inf if the row is not possible");
    if (!row.cost->is_infinite) continue;
    if ((row.cost->value.units > 0) != (goal == Goal::minimize)) {
      throw table.error(
          row, column,
          fmt::format("{} would beat every other plan; for \"not possible\" write {}",
                      quote(row.cells[column]), goal == Goal::minimize ? "inf" : "-inf"));
    }
    row.can_be_chosen = false;
  }
}

}  // namespace dlx::plan
