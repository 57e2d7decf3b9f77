#include "plan/rules.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dlx::plan {
namespace {

struct Clause {
  std::vector<std::size_t> columns;
  std::string_view value;
};

Clause parse_clause(const Table& table, std::string_view flag, std::string_view text) {
  const std::size_t sign = text.rfind('=');
  if (sign == std::string_view::npos) {
    throw Error(fmt::format("{}: {} has no '='; write it as in shift={}", flag, quote(text),
                            flag == "--each" ? "2 or person,day=0:1" : "100"));
  }
  Clause clause{{}, trim(text.substr(sign + 1))};
  const std::string_view names = text.substr(0, sign);
  if (table.find_column(names) || names.find_first_not_of(", ") == std::string_view::npos)
    return {{table.column(names)}, clause.value};
  for (const std::string& name : split_fields(names, ","))
    clause.columns.push_back(table.column(name));
  return clause;
}

Bound parse_bound(const Table& table, std::string_view text, std::uint32_t if_left_out) {
  const std::optional<long long> number = text.empty() ? if_left_out : parse_integer(trim(text));
  if (!number) return {0, table.column(text)};
  if (*number < 0 || *number > max_bound)
    throw Error(
        fmt::format("--each: {} is no number of rows; give 0 to {}", quote(text), max_bound));
  return {static_cast<std::uint32_t>(*number)};
}

}  // namespace

bool Rule::uses(std::size_t column) const {
  return std::ranges::count(columns, column) != 0 || least.column == column ||
         most.column == column;
}

std::vector<Rule> parse_rules(const Table& table, const Request& request) {
  std::vector<Rule> rules;
  for (const std::string& text : request.each) {
    auto [columns, range] = parse_clause(table, "--each", text);
    if (range.empty()) throw Error("--each: a number must follow the '=', as in shift=2");
    const std::size_t colon = table.find_column(range) ? std::string_view::npos : range.find(':');
    rules.push_back({text, std::move(columns), parse_bound(table, range.substr(0, colon), 0),
                     parse_bound(table, range.substr(colon + 1), max_bound)});
  }
  for (const std::string& text : request.soft) {
    const auto [columns, penalty] = parse_clause(table, "--soft", text);
    bool is_ruled = false;
    for (Rule& rule : rules) {
      if (!std::ranges::is_permutation(rule.columns, columns)) continue;
      if (rule.penalty)
        throw Error("--soft: " + quote(text) + " prices a rule again; give one cost");
      rule.penalty = penalty;
      is_ruled = true;
    }
    if (!is_ruled) throw Error("--soft names columns that no --each has together; add that rule");
  }
  return rules;
}

std::vector<std::size_t> ruled_columns(std::span<const Rule> rules) {
  std::set<std::size_t> columns;
  for (const Rule& rule : rules) columns.insert(rule.columns.begin(), rule.columns.end());
  return {columns.begin(), columns.end()};
}

}  // namespace dlx::plan
