#include "plan/pivot.hpp"

#include "draw/svg.hpp"
#include "plan/moments.hpp"
#include "plan/values.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace dlx::plan {

// Values that have an order are put in it. Others stay as they first appear.
Pivot::Axis Pivot::axis_of(const Table& table, std::size_t column, const Request& request) {
  const Values values = read_values(table, column, request.exact_values);
  std::vector<std::size_t> rows = values.first_rows;
  if (const auto moments = moments_if_any(table, column, request.decimal_mark))
    std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return moments->of_row[row]; });
  Axis axis;
  std::vector<std::size_t> places(rows.size());
  for (const std::size_t row : rows) {
    places[values.of_row[row]] = axis.names.size();
    axis.names.push_back(table.rows[row].cells[column]);
  }
  for (const std::uint32_t value : values.of_row)
    axis.places.push_back(value == Values::blank ? rows.size() : places[value]);
  if (std::ranges::any_of(table.rows, [&](const Table::Row& row) {
        return row.can_be_chosen && row.cells[column].empty();
      }))
    axis.names.emplace_back();
  return axis;
}

Pivot::Pivot(const Table& table, std::string_view columns, const Request& request) : table_(table) {
  const std::vector<std::string> names = split_cells(columns, ',');
  if (names.size() < 2 || names.size() > 3)
    throw Error("--pivot: name two or three columns, as in person,day,shift");
  corner_ = table.header.cells[table.column(names[0])];
  down_ = axis_of(table, table.column(names[0]), request);
  across_ = axis_of(table, table.column(names[1]), request);
  if (names.size() > 2) shown_ = table.column(names[2]);
  if (down_.names.size() > max_table_cells / (across_.names.size() + 1))
    throw Error(fmt::format("--pivot: the grid would have over {} cells; choose other columns",
                            max_table_cells));
}

Layout Pivot::of(std::span<const std::size_t> rows) const {
  Layout cells{{corner_}};
  cells.front().insert(cells.front().end(), across_.names.begin(), across_.names.end());
  for (const std::string& name : down_.names)
    cells.emplace_back(across_.names.size() + 1).front() = name;
  for (const std::size_t row : rows) {
    std::string& cell = cells[down_.places[row] + 1][across_.places[row] + 1];
    const bool has_text = shown_ && !table_.rows[row].cells[*shown_].empty();
    cell += (cell.empty() ? "" : " / ") + (has_text ? table_.rows[row].cells[*shown_] : "x");
  }
  return cells;
}

std::string page_of(std::string_view title, const Layout& cells,
                    std::span<const std::string> notes) {
  constexpr std::size_t many_columns = 8;
  const bool is_wide = cells.front().size() > many_columns;
  std::string page = fmt::format(R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{0}</title>
<style>
@page {{ size: {1}; margin: 1cm }}
body {{ font: {2}pt system-ui, sans-serif }}
table {{ border-collapse: collapse }}
th, td {{ border: 1px solid #888; padding: 0.2em 0.4em; text-align: left }}
tr {{ break-inside: avoid }}
tbody tr:nth-child(odd) {{ background: #f0f0f0 }}
p {{ margin: 0.3em 0; white-space: pre-wrap }}
</style>
<h1>{0}</h1>
<table>
)",
                                 draw::escaped(title), is_wide ? "landscape" : "portrait",
                                 cells.front().size() > 3 * many_columns ? 7 : 10);
  for (const std::vector<std::string>& row : cells) {
    const bool is_header = &row == cells.data();
    page += is_header ? "<thead><tr>" : "<tr>";
    for (const std::string& cell : row)
      page += fmt::format("<{0}>{1}</{0}>", is_header || &cell == row.data() ? "th" : "td",
                          draw::escaped(cell));
    page += is_header ? "</tr></thead>\n" : "</tr>\n";
  }
  page += "</table>\n";
  for (const std::string& note : notes) page += fmt::format("<p>{}</p>\n", draw::escaped(note));
  return page;
}

}  // namespace dlx::plan
