#include "plan/shape.hpp"

#include "plan/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace dlx::plan {
namespace {

bool is_blank(const std::string& cell) { return cell.empty(); }

/// A row that may stand under a merged cell, as in a pivot table. Those are in the first columns,
/// or else show by never having a value twice.
const Table::Row* find_merged(const Table& table, std::size_t column) {
  if (is_blank(table.rows.front().cells[column])) return nullptr;
  const Table::Row* first_blank = nullptr;
  for (const Table::Row& row : table.rows) {
    if (!is_blank(row.cells[column])) continue;
    if (std::ranges::all_of(std::span(row.cells).first(column), is_blank)) return &row;
    if (first_blank == nullptr) first_blank = &row;
  }
  if (first_blank == nullptr) return nullptr;
  std::unordered_set<std::string_view> values;
  for (const Table::Row& row : table.rows) {
    if (!is_blank(row.cells[column]) && !values.insert(row.cells[column]).second) return nullptr;
  }
  return values.size() > 1 ? first_blank : nullptr;
}

}  // namespace

void settle_merged_cells(Table& table, std::span<const std::size_t> columns,
                         std::optional<Blank> meaning) {
  if (meaning == Blank::none) return;
  for (const std::size_t column : columns) {
    for (std::size_t row = 1; meaning == Blank::above && row < table.rows.size(); ++row) {
      std::string& cell = table.rows[row].cells[column];
      if (is_blank(cell)) cell = table.rows[row - 1].cells[column];
    }
    if (const Table::Row* const row = find_merged(table, column)) {
      throw table.error(
          *row, column,
          "the cell is blank; pass --blank above if it stands for the value above it, "
          "or --blank none if it has no value");
    }
  }
}

void settle_uncounted_rows(Table& table, std::span<const Rule> rules,
                           std::optional<Blank> meaning) {
  for (Table::Row& row : table.rows) {
    if (!row.can_be_chosen || std::ranges::none_of(row.cells, is_blank)) continue;
    const auto is_missing = [&](const Key& key) {
      return std::ranges::all_of(key.columns,
                                 [&](std::size_t column) { return is_blank(row.cells[column]); });
    };
    const auto lacks = [&](const Rule& rule) { return std::ranges::any_of(rule.keys, is_missing); };
    if (meaning == Blank::none) {
      row.can_be_chosen = !std::ranges::all_of(rules, lacks);
      continue;
    }
    const bool is_note = std::ranges::count_if(row.cells, is_blank) + 1 == std::ssize(row.cells) &&
                         std::ranges::any_of(rules, lacks);
    if (!is_note && !std::ranges::all_of(rules, lacks)) continue;
    throw table.error(row, fmt::format("this row has blanks, so {}; fill them, start a note with "
                                       "'# ', or pass --blank none if they have no value",
                                       is_note ? "it may be a note" : "no rule counts it"));
  }
}

void refuse_twins(const Table& table, const ValuesByColumn& values, std::span<const Quota> quotas,
                  std::optional<std::size_t> cost_column, const Request& request) {
  // Of two rows that a rule allows only once, one plan is as good with either.
  std::vector<bool> is_single(table.rows.size());
  for (const Quota& quota : quotas) {
    if (request.tells_plans_apart || quota.meaning != Quota::Meaning::rows || quota.most > 1 ||
        quota.price_over)
      continue;
    for (const Term term : quota.terms) is_single[term.variable] = true;
  }
  const auto key_of = [&](std::size_t index) {
    const Table::Row& row = table.rows[index];
    std::string key;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const auto ruled = values.find(column);
      key += ruled != values.end()   ? std::to_string(ruled->second.of_row[index])
             : column == cost_column ? row.cost.value_or(Amount{}).value.text()
             : request.exact_values  ? row.cells[column]
                                     : folded(row.cells[column]);
      key += '\n';
    }
    return key;
  };
  // Sorted hashes take far less memory and time than a table of the keys.
  std::vector<std::pair<std::size_t, std::size_t>> hashes;
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    if (!is_single[index] && table.rows[index].can_be_chosen)
      hashes.emplace_back(std::hash<std::string>()(key_of(index)), index);
  }
  std::ranges::sort(hashes);
  std::optional<std::pair<std::size_t, std::size_t>> twins;
  for (std::size_t place = 1; place < hashes.size(); ++place) {
    for (std::size_t earlier = place;
         earlier-- > 0 && hashes[earlier].first == hashes[place].first;) {
      const std::pair pair(hashes[place].second, hashes[earlier].second);
      if (key_of(pair.first) != key_of(pair.second)) continue;
      twins = std::min(pair, twins.value_or(pair));
      break;
    }
  }
  if (twins) {
    const Table::Row& row = table.rows[twins->first];
    const Table::Row& first = table.rows[twins->second];
    std::size_t column = 0;
    while (column + 1 < row.cells.size() &&
           table.line_of(row, column) == table.line_of(first, column))
      ++column;
    throw Error(table.file_of(row, column), table.line_of(row, column),
                fmt::format("this row is the same as line {}; delete one, or pass --all-rows if a "
                            "plan may have both",
                            table.line_of(first, column)));
  }
}

}  // namespace dlx::plan
