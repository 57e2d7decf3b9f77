#include "plan/quotas.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace dlx::plan {
namespace {

using Columns = std::vector<std::size_t>;

struct Clause {
  Columns columns;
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

/// One end of a rule's range: a number, or a column that gives it for each value.
class Bound {
 public:
  Bound(const Table& table, std::string_view text, std::uint32_t if_left_out) : table_(table) {
    const std::optional<long long> number = text.empty() ? if_left_out : parse_integer(trim(text));
    if (!number) column_ = table.column(text);
    if (number && (*number < 0 || *number > max_multiplicity))
      throw Error(fmt::format("--each: {} is no number of rows; give 0 to {}", quote(text),
                              max_multiplicity));
    number_ = static_cast<std::uint32_t>(number.value_or(0));
  }

  /// The rows may leave it blank, as long as one gives it and no two differ.
  [[nodiscard]] std::uint32_t of(const std::string& name,
                                 const std::vector<std::size_t>& rows) const {
    if (!column_) return number_;
    const std::string heading = quote(table_.header.cells[*column_]);
    const Table::Row* first = nullptr;
    std::uint32_t bound = 0;
    for (const std::size_t index : rows) {
      const Table::Row& row = table_.rows[index];
      if (row.cells[*column_].empty()) continue;
      const std::uint32_t given = read(row, heading);
      if (first != nullptr && given != bound) {
        throw table_.error(
            row, fmt::format("{} of {} is {} here and {} on line {}; give one number", heading,
                             printable(name), given, bound, first->line));
      }
      if (first == nullptr) first = &row;
      bound = given;
    }
    if (first != nullptr) return bound;
    throw table_.error(table_.rows[rows.front()],
                       fmt::format("{} is blank for {}; give a number", heading, printable(name)));
  }

 private:
  [[nodiscard]] std::uint32_t read(const Table::Row& row, const std::string& heading) const {
    std::string cell = row.cells[column_.value()];
    std::ranges::replace(cell, ',', '.');
    const bool may_group = cell.size() > 4 && cell[cell.size() - 4] == '.';
    const long long number = may_group ? -1 : parse_whole_number(cell).value_or(-1);
    if (number >= 0 && number <= max_multiplicity) return static_cast<std::uint32_t>(number);
    throw table_.error(row, fmt::format("under {}: {} is no number of rows; write plain digits",
                                        heading, quote(row.cells[*column_])));
  }

  const Table& table_;
  std::optional<std::size_t> column_;
  std::uint32_t number_ = 0;
};

/// A quota for each value, in the order in which they first appear. It has all their rows so far.
std::vector<Quota> group_rows(const Table& table, const Columns& columns) {
  std::vector<Quota> quotas;
  std::map<std::vector<std::string_view>, std::size_t> places;
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    std::vector<std::string_view> value;
    for (const std::size_t column : columns) value.emplace_back(table.rows[index].cells[column]);
    if (std::ranges::count(value, "") != 0) continue;
    const auto [place, is_new] = places.emplace(value, quotas.size());
    if (is_new) quotas.emplace_back();
    Quota& quota = quotas[place->second];
    for (std::size_t i = 0; is_new && i < columns.size(); ++i)
      quota.name +=
          fmt::format("{}{}={}", i > 0 ? ", " : "", table.header.cells[columns[i]], value[i]);
    quota.rows.push_back(index);
  }
  return quotas;
}

std::vector<Quota> quotas_of(const Table& table, const Clause& rule) {
  const std::size_t colon =
      table.find_column(rule.value) ? std::string_view::npos : rule.value.find(':');
  if (rule.value.empty()) throw Error("--each: a number must follow the '=', as in shift=2");
  const Bound least(table, rule.value.substr(0, colon), 0);
  const Bound most(table, rule.value.substr(colon + 1), max_multiplicity);
  std::vector<Quota> quotas = group_rows(table, rule.columns);
  for (Quota& quota : quotas) {
    quota.wanted = {least.of(quota.name, quota.rows), most.of(quota.name, quota.rows)};
    if (quota.wanted.least > quota.wanted.most) {
      throw table.error(table.rows[quota.rows.front()],
                        fmt::format("{} is to have from {} to {} rows; give the lower number first",
                                    printable(quota.name), quota.wanted.least, quota.wanted.most));
    }
    std::erase_if(quota.rows, [&](std::size_t row) { return !table.rows[row].can_be_chosen; });
  }
  return quotas;
}

/// Of a blank and of a name in two cases, which are legal but seldom meant. Each is told once.
void warn_of_values(const Table& table, std::size_t column, const Warn& warn) {
  const std::string heading = quote(table.header.cells[column]);
  const auto blank = std::ranges::find_if(table.rows, [&](const Table::Row& row) {
    return row.can_be_chosen && row.cells[column].empty();
  });
  if (blank != table.rows.end()) {
    warn(table
             .error(*blank, heading +
                                " is blank, so its rules do not count such a row. A row that no "
                                "rule counts is never chosen")
             .what());
  }
  std::set<std::string_view> values;
  std::map<std::wstring, std::string_view> spellings;
  for (const Table::Row& row : table.rows) {
    const std::string& value = row.cells[column];
    if (!values.insert(value).second) continue;
    const auto [first, is_new] = spellings.emplace(folded(value), value);
    if (is_new) continue;
    return warn(table
                    .error(row, fmt::format("{} and {} count as two values of {}",
                                            quote(first->second), quote(value), heading))
                    .what());
  }
}

}  // namespace

std::vector<Quota> read_quotas(const Table& table, std::span<const std::string> each,
                               std::span<const std::string> soft, const Warn& warn) {
  using ColumnSet = std::set<std::size_t>;
  std::map<ColumnSet, Decimal> penalties;
  for (const std::string& text : soft) {
    const auto [columns, value] = parse_clause(table, "--soft", text);
    const Decimal penalty = parse_decimal(value);
    if (penalty.units < 0)
      throw Error("--soft: " + quote(value) + " is below 0; give a cost of 0 or more");
    penalties[{columns.begin(), columns.end()}] = penalty;
  }
  std::vector<Quota> quotas;
  std::set<ColumnSet> ruled;
  ColumnSet used;
  for (const std::string& text : each) {
    const Clause rule = parse_clause(table, "--each", text);
    const auto penalty =
        penalties.find(*ruled.emplace(rule.columns.begin(), rule.columns.end()).first);
    used.insert(rule.columns.begin(), rule.columns.end());
    for (Quota& quota : quotas_of(table, rule)) {
      if (penalty != penalties.end() && quota.wanted.least > 0) quota.penalty = penalty->second;
      quota.rule = text;
      quotas.push_back(std::move(quota));
    }
  }
  for (const auto& [columns, penalty] : penalties) {
    if (!ruled.contains(columns))
      throw Error("--soft names columns that no --each has together; add that rule");
  }
  for (const std::size_t column : warn ? used : ColumnSet()) warn_of_values(table, column, warn);
  return quotas;
}

}  // namespace dlx::plan
