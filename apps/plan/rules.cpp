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

Figure parse_bound(const Table& table, std::string_view text) {
  constexpr long long most = 1'000'000'000;
  if (text.empty()) return {};
  const std::optional<long long> number = parse_integer(trim(text));
  if (!number) return {{}, table.column(text)};
  if (*number < 0 || *number > most)
    throw Error(fmt::format("--each: {} is no number of rows; give 0 to {}", quote(text), most));
  return {std::to_string(*number)};
}

}  // namespace

Error Rule::error(std::string_view cause) const {
  return is_flag() ? Error(fmt::format("{}: {}", quoted(), cause)) : Error(file, line, cause);
}

std::string Rule::quoted() const {
  return is_flag() ? "--each " + printable(text) : error(printable(text)).what();
}

std::vector<std::size_t> Rule::amount_columns() const {
  std::vector<std::size_t> columns;
  for (const auto& column : {summed, least.column, most.column, price.column}) {
    if (column) columns.push_back(*column);
  }
  return columns;
}

std::vector<std::size_t> Rule::key_columns() const {
  std::vector<std::size_t> columns;
  for (const Key& key : keys) columns.insert(columns.end(), key.columns.begin(), key.columns.end());
  return columns;
}

bool Rule::uses(std::size_t column) const {
  const auto tests = [&](const Condition& condition) { return condition.column == column; };
  return std::ranges::count(key_columns(), column) + std::ranges::count(amount_columns(), column) >
             0 ||
         subject == column || (window && window->column == column) ||
         (span && (span->start == column || span->end == column || span->day == column)) ||
         std::ranges::any_of(filter, tests) || std::ranges::any_of(pair, tests);
}

std::vector<Rule> parse_flags(const Table& table, const Request& request) {
  std::vector<Rule> rules;
  for (const std::string& text : request.each) {
    auto [columns, range] = parse_clause(table, "--each", text);
    if (range.empty()) throw Error("--each: a number must follow the '=', as in shift=2");
    const std::size_t colon = table.find_column(range) ? std::string_view::npos : range.find(':');
    Rule& rule = rules.emplace_back(Rule{text});
    for (const std::size_t column : columns) rule.keys.push_back({{column}});
    rule.least = parse_bound(table, range.substr(0, colon));
    rule.most = parse_bound(table, range.substr(colon + 1));
  }
  for (const std::string& text : request.soft) {
    const auto [columns, penalty] = parse_clause(table, "--soft", text);
    bool is_ruled = false;
    for (Rule& rule : rules) {
      if (!std::ranges::is_permutation(rule.key_columns(), columns)) continue;
      if (rule.price.is_given())
        throw Error("--soft: " + quote(text) + " prices a rule again; give one cost");
      if (penalty.empty()) throw Error("--soft: a cost must follow the '=', as in shift=100");
      rule.price = {std::string(penalty)};
      is_ruled = true;
    }
    if (!is_ruled) throw Error("--soft names columns that no --each has together; add that rule");
  }
  return rules;
}

std::vector<std::size_t> ruled_columns(std::span<const Rule> rules) {
  std::set<std::size_t> columns;
  for (const Rule& rule : rules) {
    for (const std::size_t column : rule.key_columns()) columns.insert(column);
  }
  return {columns.begin(), columns.end()};
}

}  // namespace dlx::plan
