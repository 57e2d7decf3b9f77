#include "plan/join.hpp"

#include "plan/matching.hpp"
#include "plan/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dlx::plan {
namespace {

/// Returns the columns of `right` that it has added.
std::vector<std::size_t> widen(Table& table, const Table& right) {
  const Table before{table.file, table.separator, table.header, {}};
  std::vector<std::size_t> added;
  table.joined.push_back({right.file, table.header.cells.size()});
  table.header.further_lines.push_back(right.header.line);
  for (std::size_t column = 0; column < right.header.cells.size(); ++column) {
    if (before.find_column(right.header.cells[column])) continue;
    added.push_back(column);
    table.header.cells.push_back(right.header.cells[column]);
  }
  return added;
}

std::size_t bytes_of(const Table::Row& row) {
  std::size_t bytes = 0;
  for (const std::string& cell : row.cells) bytes += cell.size();
  return bytes;
}

/// By row of `left`.
std::vector<std::vector<std::size_t>> partners_of(const Table& left, const Table& right,
                                                  std::size_t width, const Request& request) {
  const auto links = Matcher::links_between(left, right);
  Matcher matcher(left, right, links, request.exact_values);
  std::vector<std::vector<std::size_t>> partners(left.rows.size());
  std::size_t rows = 0;
  std::size_t bytes = 0;
  for (std::size_t index = 0; index < right.rows.size(); ++index) {
    const Table::Row& row = right.rows[index];
    for (const Matcher::Link link : links) {
      if (row.cells[link.theirs].empty())
        throw right.error(row, link.theirs,
                          "the cell is blank, but the tables are joined on it; fill it");
    }
    if (!request.exact_values) matcher.refuse_unknown(row, true);
    for (const std::size_t partner : matcher.rows_like(row, false)) {
      partners[partner].push_back(index);
      bytes += bytes_of(row) + bytes_of(left.rows[partner]);
      if (++rows <= max_table_rows && rows * width <= max_table_cells && bytes <= max_table_bytes)
        continue;
      throw right.error(
          right.header,
          fmt::format("joined to {}, this would pass the limit of {} rows, {} cells or {} MiB; {}",
                      printable(left.file), max_table_rows, max_table_cells, max_table_bytes >> 20,
                      links.empty() ? "they share no column, so every row goes with every other"
                                    : "split the tables"));
    }
  }
  if (rows > 0) return partners;
  throw right.error(
      right.header, links.front().theirs,
      fmt::format(
          "no row agrees with one of {}; if this is another thing than the column there, rename it",
          printable(left.file)));
}

}  // namespace

Table joined_header(std::span<const Table> tables) {
  Table all{tables.front().file, tables.front().separator, tables.front().header, {}};
  for (const Table& table : tables.subspan(1)) widen(all, table);
  return all;
}

Table join(const Table& left, const Table& right, const Request& request, const Warn& warn) {
  Table table{left.file, left.separator, left.header, {}, left.joined};
  const std::vector<std::size_t> added = widen(table, right);
  table.joined.back().separator = right.separator;
  const auto partners = partners_of(left, right, table.header.cells.size(), request);
  const auto add = [&](Table::Row row, const Table::Row* other) {
    row.cells.reserve(table.header.cells.size());
    for (const std::size_t column : added)
      row.cells.push_back(other != nullptr ? other->cells[column] : "");
    row.further_lines.push_back(other != nullptr ? other->line : 0);
    row.can_be_chosen = row.can_be_chosen && other != nullptr && other->can_be_chosen;
    if (other != nullptr && other->cost) row.cost = other->cost;
    table.rows.push_back(std::move(row));
  };
  std::vector<bool> has_partner(right.rows.size());
  std::vector<const Table::Row*> lone_left;
  for (std::size_t index = 0; index < left.rows.size(); ++index) {
    for (const std::size_t partner : partners[index]) {
      add(left.rows[index], &right.rows[partner]);
      has_partner[partner] = true;
    }
    if (!partners[index].empty()) continue;
    add(left.rows[index], nullptr);
    if (left.rows[index].can_be_chosen) lone_left.push_back(&left.rows[index]);
  }
  std::vector<const Table::Row*> lone_right;
  const auto links = Matcher::links_between(left, right);
  for (std::size_t index = 0; index < right.rows.size(); ++index) {
    if (has_partner[index]) continue;
    Table::Row row{std::vector<std::string>(left.header.cells.size()), 0, false, std::nullopt,
                   std::vector<std::size_t>(left.joined.size())};
    for (const Matcher::Link link : links)
      row.cells[link.ours] = right.rows[index].cells[link.theirs];
    add(std::move(row), lone_right.emplace_back(&right.rows[index]));
  }
  const auto tell = [&](const Table& side, std::span<const Table::Row* const> lone,
                        const Table& other) {
    if (!warn || lone.empty()) return;
    warn(side.error(*lone.front(),
                    fmt::format("no row of {} goes with this one{}, so no plan has it",
                                printable(other.file),
                                lone.size() > 1 ? fmt::format(" or {} more", lone.size() - 1) : ""))
             .what());
  };
  tell(left, lone_left, right);
  tell(right, lone_right, left);
  return table;
}

void rule_out(Table& table, const Table& exceptions, const Request& request) {
  const auto links = Matcher::links_between(table, exceptions);
  // A column that went unheeded would rule out far more than was meant.
  constexpr auto notes =
      std::to_array<std::string_view>({"reason", "why", "note", "notes", "comment", "remark"});
  for (std::size_t column = 0; column < exceptions.header.cells.size(); ++column) {
    const std::string& name = exceptions.header.cells[column];
    const auto is_blank = [&](const Table::Row& row) { return row.cells[column].empty(); };
    const bool is_index =
        name.empty() && (column == 0 || std::ranges::all_of(exceptions.rows, is_blank));
    if (!is_index && !table.find_column(name) && std::ranges::count(notes, folded(name)) == 0)
      throw exceptions.error(exceptions.header,
                             table.complaint_of_column(name) + ". Head a column of notes 'note'");
  }
  Matcher matcher(table, exceptions, links, request.exact_values);
  for (const Table::Row& row : exceptions.rows) {
    if (std::ranges::all_of(links,
                            [&](Matcher::Link link) { return row.cells[link.theirs].empty(); }))
      throw exceptions.error(
          row, "this row names no value of the table; fill it, or start a note with '# '");
    matcher.refuse_unknown(row, false);
    for (const std::size_t index : matcher.rows_like(row, true))
      table.rows[index].can_be_chosen = false;
  }
}

}  // namespace dlx::plan
