#include "plan/quotas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace dlx::plan {
namespace {

/// A value for each column of a rule.
using Combination = std::vector<std::uint32_t>;

class QuotaMaker {
 public:
  QuotaMaker(const Table& table, const ValuesByColumn& values, const Rule& rule,
             std::optional<char> decimal_mark)
      : table_(table), rule_(rule) {
    for (const std::size_t column : rule.columns) values_.push_back(&values.at(column));
    for (const Bound& bound : {rule.least, rule.most}) {
      if (bound.column && !notations_.contains(*bound.column))
        notations_.emplace(*bound.column, table.notation_of(*bound.column, decimal_mark));
    }
  }

  /// In the order in which their values first appear.
  [[nodiscard]] std::vector<Quota> make(const Warn& warn) const {
    std::vector<Quota> quotas = group_rows();
    for (Quota& quota : quotas) {
      quota.name = name_of(combination_of(quota.rows.front()));
      quota.rule = rule_.text;
      quota.wanted = {number_of(rule_.least, quota), number_of(rule_.most, quota)};
      if (quota.wanted.least > quota.wanted.most) {
        throw table_.error(
            table_.rows[quota.rows.front()],
            fmt::format("{} is to have from {} to {} rows; give the lower number first",
                        printable(quota.name), quota.wanted.least, quota.wanted.most));
      }
    }
    if (warn && (rule_.least.number > 0 || rule_.least.column)) tell_of_gaps(quotas, warn);
    for (Quota& quota : quotas)
      std::erase_if(quota.rows, [&](std::size_t row) { return !table_.rows[row].can_be_chosen; });
    return quotas;
  }

 private:
  [[nodiscard]] std::vector<Quota> group_rows() const {
    std::vector<std::uint32_t> groups(table_.rows.size());
    std::size_t count = 0;
    for (const Values* values : values_) {
      std::unordered_map<std::uint64_t, std::uint32_t> finer;
      for (std::size_t row = 0; row < groups.size(); ++row) {
        const std::uint32_t value = values->of_row[row];
        if (value == Values::blank) groups[row] = Values::blank;
        if (groups[row] == Values::blank) continue;
        groups[row] =
            finer.try_emplace(std::uint64_t{groups[row]} << 32 | value, finer.size()).first->second;
      }
      count = finer.size();
    }
    std::vector<Quota> quotas(count);
    for (std::size_t row = 0; row < groups.size(); ++row) {
      if (groups[row] != Values::blank) quotas[groups[row]].rows.push_back(row);
    }
    return quotas;
  }

  [[nodiscard]] Combination combination_of(std::size_t row) const {
    Combination combination;
    for (const Values* values : values_) combination.push_back(values->of_row[row]);
    return combination;
  }

  [[nodiscard]] std::string name_of(const Combination& combination) const {
    std::string name;
    for (std::size_t i = 0; i < combination.size(); ++i) {
      const std::size_t column = rule_.columns[i];
      name.append(i > 0 ? ", " : "").append(table_.header.cells[column]).append("=");
      name += table_.rows[values_[i]->first_rows[combination[i]]].cells[column];
    }
    return name;
  }

  /// The rows may leave a bound's column blank, as long as one gives it and no two differ.
  [[nodiscard]] std::uint32_t number_of(const Bound& bound, const Quota& quota) const {
    if (!bound.column) return bound.number;
    const std::size_t column = *bound.column;
    const std::string& heading = table_.header.cells[column];
    const Table::Row* first = nullptr;
    std::uint32_t number = 0;
    for (const std::size_t index : quota.rows) {
      const Table::Row& row = table_.rows[index];
      if (row.cells[column].empty() ||
          (first != nullptr && row.cells[column] == first->cells[column]))
        continue;
      const std::uint32_t given = rows_in(row, column);
      if (first != nullptr && given != number) {
        throw table_.error(
            row, fmt::format("{} of {} is {} here and {} on line {}; give one number",
                             quote(heading), printable(quota.name), given, number, first->line));
      }
      if (first == nullptr) first = &row;
      number = given;
    }
    if (first != nullptr) return number;
    throw table_.error(
        table_.rows[quota.rows.front()],
        fmt::format("{} is blank for {}; give a number", quote(heading), printable(quota.name)));
  }

  [[nodiscard]] std::uint32_t rows_in(const Table::Row& row, std::size_t column) const {
    const auto [value, is_infinite] = table_.amount(row, column, notations_.at(column));
    if (value.places == 0 && value.units >= 0 && value.units <= max_bound)
      return is_infinite ? max_bound : static_cast<std::uint32_t>(value.units);
    throw table_.error(row, column,
                       quote(row.cells[column]) + " is no number of rows; give a whole one");
  }

  /// A rule asks nothing of a combination that no row has, though its values all occur.
  void tell_of_gaps(std::span<const Quota> quotas, const Warn& warn) const {
    double gaps = 1;
    for (const Values* values : values_) gaps *= static_cast<double>(values->first_rows.size());
    gaps -= static_cast<double>(quotas.size());
    if (gaps <= 0) return;
    std::set<Combination> present;
    for (const Quota& quota : quotas) present.insert(combination_of(quota.rows.front()));
    constexpr double most_named = 5;
    std::vector<std::string> names;
    for (Combination next(values_.size());
         static_cast<double>(names.size()) < std::min(gaps, most_named);) {
      if (!present.contains(next)) names.push_back(printable(name_of(next)));
      for (std::size_t i = next.size(); i-- > 0 && ++next[i] == values_[i]->first_rows.size();)
        next[i] = 0;
    }
    if (gaps > most_named) names.push_back(fmt::format("{:.0f} more", gaps - most_named));
    warn(Error(table_.file, 0,
               fmt::format("--each {} asks nothing of what has no row: {}", printable(rule_.text),
                           fmt::join(names, "; ")))
             .what());
  }

  const Table& table_;
  const Rule& rule_;
  std::vector<const Values*> values_;
  std::map<std::size_t, Notation> notations_;
};

Decimal read_penalty(const std::string& text, const Notation& of_costs) {
  try {
    const auto [penalty, is_infinite] = of_costs.read_typed(text);
    if (penalty.units >= 0 && !is_infinite) return penalty;
    throw Error(quote(text) + " is no cost of falling short; give a finite one of 0 or more");
  } catch (const Error& cause) {
    throw Error(fmt::format("--soft: {}", cause.what()));
  }
}

}  // namespace

std::vector<Quota> make_quotas(const Table& table, const ValuesByColumn& values,
                               std::span<const Rule> rules, const Notation& of_costs,
                               std::optional<char> decimal_mark, const Warn& warn) {
  std::vector<Quota> quotas;
  for (const Rule& rule : rules) {
    std::optional<Decimal> penalty;
    if (rule.penalty) penalty = read_penalty(*rule.penalty, of_costs);
    for (Quota& quota : QuotaMaker(table, values, rule, decimal_mark).make(warn)) {
      if (quota.wanted.least > 0) quota.penalty = penalty;
      quotas.push_back(std::move(quota));
    }
  }
  return quotas;
}

}  // namespace dlx::plan
