#include "plan/grid.hpp"

#include "plan/values.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx::plan {
namespace {

using Cells = std::vector<std::string>;

bool could_be_costs(const Cells& cells) {
  return std::ranges::all_of(
      cells, [](const std::string& cell) { return cell.empty() || is_amount(cell); });
}

/// Whole numbers that rise, and with `by_ones` leave no gap.
bool count_up(const Cells& cells, bool by_ones) {
  std::optional<long long> last;
  for (const std::string& cell : cells) {
    const auto number = parse_whole_number(cell);
    if (!number || (last && (*number <= *last || (by_ones && *number - 1 != *last)))) return false;
    last = number;
  }
  return true;
}

Cells first_column(const Table& grid) {
  Cells cells;
  for (const Table::Row& row : grid.rows) cells.push_back(row.cells.front());
  return cells;
}

/// Numbers along an edge are names only if the corner is no cost, and they look like names.
void refuse_bare_numbers(const Table& grid) {
  const std::string& corner = grid.header.cells.front();
  const Cells across(grid.header.cells.begin() + 1, grid.header.cells.end());
  const Cells down = first_column(grid);
  // Without names, a blank corner is the start of a blank diagonal.
  bool has_blank_diagonal = across.size() == down.size() && across != down;
  for (std::size_t i = 0; has_blank_diagonal && i < down.size(); ++i)
    has_blank_diagonal = grid.rows[i].cells[i + 1].empty();
  const auto are_names = [&](const Cells& edge) {
    if (!could_be_costs(edge)) return true;
    if (corner.empty()) return !has_blank_diagonal && count_up(edge, false);
    return !is_amount(corner) && (count_up(edge, true) || (&edge == &down && names_ids(corner)));
  };
  // A blank corner beside words, or above them, is sure to be no cost.
  if (corner.empty() && !(could_be_costs(across) && could_be_costs(down))) return;
  if (!are_names(across) || (corner.empty() && !are_names(down))) {
    throw grid.error(grid.header,
                     "this line may be the names of the columns, or a row of costs; pass --header "
                     "or --no-header");
  }
  if (!are_names(down)) {
    throw grid.error(
        grid.rows.front(),
        "the first column may be the names of the rows, or costs; pass --header, or put "
        "a column of names before it");
  }
}

/// As a spreadsheet leaves them around a table, or between its parts.
void drop_empty_columns(Table& grid) {
  std::vector<bool> is_filled(grid.header.cells.size());
  const auto for_each_row = [&](auto act) {
    act(grid.header.cells);
    for (Table::Row& row : grid.rows) act(row.cells);
  };
  for_each_row([&](const Cells& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) is_filled[i] = is_filled[i] || !cells[i].empty();
  });
  for_each_row([&](Cells& cells) {
    std::erase_if(cells, [&](const std::string& cell) { return !is_filled[&cell - cells.data()]; });
  });
}

/// The columns are numbered from 1, and so are the rows unless they start with names.
void add_names(Table& grid) {
  grid.rows.insert(grid.rows.begin(), grid.header);
  if (could_be_costs(first_column(grid))) {
    for (std::size_t i = 0; i < grid.rows.size(); ++i)
      grid.rows[i].cells.insert(grid.rows[i].cells.begin(), std::to_string(i + 1));
  }
  grid.header.cells.resize(grid.rows.front().cells.size());
  for (std::size_t i = 0; i < grid.header.cells.size(); ++i)
    grid.header.cells[i] = std::to_string(i);
}

void check_names(const Table& table, std::size_t column, std::span<const Table::Row> declared,
                 bool is_exact) {
  const Table names{table.file, table.separator, table.header, {declared.begin(), declared.end()}};
  const Values values = read_values(names, column, is_exact);
  for (std::size_t i = 0; i < declared.size(); ++i) {
    if (values.of_row[i] == i) continue;
    throw table.error(
        declared[i],
        fmt::format("a {} of the grid has {}; give each its own", table.header.cells[column],
                    values.of_row[i] == Values::blank
                        ? "no name"
                        : "the name " + quote(declared[i].cells[column]) + " again"));
  }
}

}  // namespace

Table unfold_grid(Table grid, const Request& request) {
  if (request.header == false) {
    add_names(grid);
  } else {
    grid.drop_repeated_headers();
    if (grid.rows.empty()) throw grid.error(grid.header, "the grid has no rows; add some");
    drop_empty_columns(grid);
    if (!request.header) refuse_bare_numbers(grid);
  }
  Table table{grid.file, grid.separator, {{"row", "column", "cost"}, grid.header.line}, {}};
  const Cells& across = grid.header.cells;
  for (std::size_t i = 1; i < across.size(); ++i)
    table.rows.push_back({{"", across[i], ""}, grid.header.line, false});
  for (const Table::Row& row : grid.rows)
    table.rows.push_back({{row.cells[0], "", ""}, row.line, false});
  check_names(table, 1, std::span(table.rows).first(across.size() - 1), request.exact_values);
  check_names(table, 0, std::span(table.rows).last(grid.rows.size()), request.exact_values);
  const std::size_t most_rows = table.rows.size() + max_table_rows;
  for (const Table::Row& row : grid.rows) {
    for (std::size_t i = 1; i < row.cells.size(); ++i) {
      if (row.cells[i].empty()) continue;
      if (table.rows.size() == most_rows)
        throw grid.error(row, fmt::format("the grid has over {} costs; split it", max_table_rows));
      table.rows.push_back({{row.cells[0], across[i], row.cells[i]}, row.line});
    }
  }
  return table;
}

}  // namespace dlx::plan
