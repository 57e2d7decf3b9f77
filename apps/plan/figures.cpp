#include "plan/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dlx::plan {

Figures::Figures(Columns& columns, const Rule& rule, const Notation& of_costs)
    : columns_(columns), table_(columns.table()), rule_(rule), of_costs_(of_costs) {
  if (!rule.summed) return;
  const auto read = [&](const Table::Row& row, std::size_t column) -> std::optional<Amount> {
    if (row.cells[column].empty()) return std::nullopt;
    const Amount amount = table_.amount(row, column, columns.notation(column));
    places_ = std::max(places_, amount.value.places);
    return amount;
  };
  for (const Table::Row& row : table_.rows) amounts_.push_back(read(row, *rule.summed));
  for (const Figure* const bound : {&rule.least, &rule.most}) {
    if (!bound->text.empty()) places_ = std::max(places_, typed(*bound).value.places);
    for (std::size_t row = 0; bound->column && row < table_.rows.size(); ++row)
      read(table_.rows[row], *bound->column);
  }
}

Amount Figures::typed(const Figure& figure) const {
  const bool is_price = &figure == &rule_.price;
  try {
    return (is_price       ? of_costs_
            : rule_.summed ? columns_.notation(*rule_.summed)
                           : Notation(table_.separator, columns_.request().decimal_mark))
        .read_typed(figure.text);
  } catch (const Error& cause) {
    throw is_price && rule_.is_flag() ? Error(fmt::format("--soft: {}", cause.what()))
                                      : rule_.error(cause.what());
  }
}

/// Nothing if it is too large for that.
std::optional<std::int64_t> Figures::in_units(const Amount& amount) const {
  if (amount.is_infinite || std::abs(amount.value.approximate()) * std::pow(10.0, places_) > 1e15)
    return std::nullopt;
  return amount.value.in_units_of(places_);
}

std::int64_t Figures::weight_of(std::size_t row) const {
  if (!rule_.summed) return 1;
  const std::optional<Amount>& amount = amounts_[row];
  if (!amount)
    throw table_.error(table_.rows[row], *rule_.summed,
                       "the cell is blank, but a rule adds it up; write 0");
  const auto units = in_units(*amount);
  if (units && std::abs(*units) < static_cast<std::int64_t>(max_weight)) return *units;
  throw table_.error(table_.rows[row], *rule_.summed,
                     fmt::format("with {} decimal places, this has over 12 digits, too many to add "
                                 "up exactly; round the column",
                                 places_));
}

/// The rows may leave the column blank, as long as no two differ.
std::optional<Amount> Figures::agreed_by(std::span<const std::size_t> rows, std::size_t column,
                                         const Group& group) const {
  const Table::Row* first = nullptr;
  std::optional<Amount> agreed;
  for (const std::size_t index : rows) {
    const Table::Row& row = table_.rows[index];
    if (row.cells[column].empty() ||
        (first != nullptr && row.cells[column] == first->cells[column]))
      continue;
    const Amount amount = table_.amount(row, column, columns_.notation(column));
    const bool is_count = !rule_.summed && column != rule_.price.column;
    if (is_count && (amount.value.places > 0 || amount.value.units < 0))
      throw table_.error(row, column,
                         quote(row.cells[column]) + " is no number of rows; give a whole one");
    if (agreed && (amount.value != agreed->value || amount.is_infinite != agreed->is_infinite)) {
      throw Error(
          table_.file_of(row, column), table_.line_of(row, column),
          fmt::format("{} of {} is {} here and {} on line {}; give one number",
                      quote(table_.header.cells[column]),
                      group.name.empty() ? "the plan" : printable(group.name), amount.value.text(),
                      agreed->value.text(), table_.line_of(*first, column)));
    }
    if (first == nullptr) first = &row;
    agreed = amount;
  }
  return agreed;
}

Quota Figures::quota_for(const Group& group, std::span<const std::size_t> passing,
                         const Group& whole) const {
  const auto amount_of = [&](const Figure& figure) {
    if (!figure.column) return typed(figure);
    for (const auto rows : {passing, std::span(group.rows), std::span(whole.rows)}) {
      if (const auto amount = agreed_by(rows, *figure.column, group)) return *amount;
    }
    throw table_.error(table_.rows[whole.rows.front()], *figure.column,
                       fmt::format("the cell is blank for {}; give a number",
                                   group.name.empty() ? "the plan" : printable(group.name)));
  };
  const auto bound_of = [&](const Figure& figure) {
    const Amount amount = amount_of(figure);
    if (!rule_.summed && (amount.value.places > 0 || amount.value.units < 0))
      throw rule_.error(quote(figure.text) + " is no number of rows; give a whole one");
    return in_units(amount).value_or(amount.value.units > 0 ? Quota::no_limit : -Quota::no_limit);
  };
  Quota quota{.name = group.name, .places = places_};
  if (rule_.least.is_given()) quota.least = bound_of(rule_.least);
  if (rule_.most.is_given()) quota.most = bound_of(rule_.most);
  if (quota.least > quota.most) {
    const std::string cause =
        fmt::format("{} is to have from {} to {}; give the lower number first",
                    group.name.empty() ? "the plan" : printable(group.name),
                    Decimal{quota.least, places_}.text(), Decimal{quota.most, places_}.text());
    const auto column = rule_.least.column ? rule_.least.column : rule_.most.column;
    throw column ? table_.error(table_.rows[whole.rows.front()], *column, cause)
                 : rule_.error(cause);
  }
  if (!rule_.price.is_given()) return quota;
  const auto [price, is_infinite] = amount_of(rule_.price);
  if (price.units < 0 || (is_infinite && !rule_.price.column)) {
    const std::string cause = "the cost of breaking a rule must be finite, and 0 or more";
    throw rule_.is_flag() ? Error("--soft: " + cause) : rule_.error(cause);
  }
  if (!is_infinite) quota.price_under = price;
  if (!is_infinite && !rule_.is_flag()) quota.price_over = price;
  return quota;
}

}  // namespace dlx::plan
