#include "plan/table.hpp"
#include "plan/text.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace dlx::plan {
namespace {

/// Where two fit as well, the earlier is meant: a comma may be a decimal mark.
constexpr std::string_view separators = "\t;,";

/// The text of one row. A cell in quotes may go on over several lines.
struct Record {
  std::string text;
  std::size_t line = 0;
  /// By separator, how many it has outside quotes.
  std::array<std::size_t, separators.size()> counts{};
  /// Such quotes are no pair, and would swallow the rows between them.
  bool has_stray_quotes = false;
  /// The open quote stands alone in its cell, as a ditto mark does.
  bool opens_alone = false;
};

/// A quote opens only at the start of a cell, so that one for inches is just a character.
bool ends_within_quotes(std::string_view line, bool is_quoted, Record& record) {
  bool may_open = !is_quoted;
  bool spans_lines = is_quoted;
  const auto is_end_of_cell = [&](std::size_t at) {
    const std::string_view rest = trim(line.substr(at));
    return rest.empty() || separators.find(rest.front()) != std::string_view::npos ||
           line[at] == '\t';
  };
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    const std::size_t kind = is_quoted ? std::string_view::npos : separators.find(c);
    if (kind != std::string_view::npos) ++record.counts[kind];
    if (c == '"' && is_quoted && line.substr(at + 1).starts_with('"')) {
      ++at;
    } else if (c == '"' && is_quoted) {
      const bool is_alone = at == 0 || separators.find(line[at - 1]) != std::string_view::npos;
      record.has_stray_quotes |= std::exchange(spans_lines, false) &&
                                 (!is_end_of_cell(at + 1) || (is_alone && record.opens_alone));
      is_quoted = false;
    } else if (c == '"' && may_open) {
      record.opens_alone = at + 1 < line.size() && is_end_of_cell(at + 1);
      is_quoted = true;
    }
    may_open = kind != std::string_view::npos || (may_open && c == ' ');
  }
  return is_quoted;
}

std::vector<Record> read_records(LineReader& reader) {
  std::vector<Record> records;
  std::size_t bytes = 0;
  std::size_t cells = 0;
  bool is_quoted = false;
  while (const auto line = reader.next()) {
    if (!is_quoted && line->find_first_not_of(" \t;,") == std::string_view::npos) continue;
    if (!is_quoted) records.push_back({"", reader.line_number()});
    Record& record = records.back();
    record.text.append(is_quoted ? "\n" : "").append(*line);
    is_quoted = ends_within_quotes(*line, is_quoted, record);
    if (record.has_stray_quotes) {
      throw Error(reader.name(), record.line,
                  "a quote opens here, and its cell runs into the next rows; write that cell out");
    }
    bytes += line->size();
    cells += is_quoted ? 0 : 1 + std::ranges::max(record.counts);
    if (records.size() > max_table_rows + 1 || cells > max_table_cells || bytes > max_table_bytes) {
      throw reader.error(
          fmt::format("the table is past the limit of {} rows, {} cells or {} MiB; split it",
                      max_table_rows, max_table_cells, max_table_bytes >> 20));
    }
  }
  if (is_quoted)
    throw Error(reader.name(), records.back().line, "a quote opens here and is never closed");
  return records;
}

/// The one that most of the first records have. Excel may name it in a line of its own.
char take_separator(std::vector<Record>& records) {
  if (!records.empty() && records.front().text.size() == 5 &&
      records.front().text.starts_with("sep=")) {
    const char named = records.front().text.back();
    records.erase(records.begin());
    return named;
  }
  const auto first = std::span(records).first(std::min<std::size_t>(records.size(), 100));
  const auto votes = [&](char separator) {
    return std::ranges::count_if(
        first, [&](const Record& record) { return record.counts[separators.find(separator)] > 0; });
  };
  const char favorite = std::ranges::max(separators, {}, votes);
  return votes(favorite) > 0 ? favorite : ',';
}

/// What is invisible is blank, and the ' that `to_csv` puts before a formula is no part of it.
std::vector<std::string> cells_of(const Record& record, char separator) {
  std::vector<std::string> cells = split_cells(record.text, separator);
  for (std::string& cell : cells) {
    if (static_cast<unsigned char>(cell[0]) >= 0x80 && normalized(cell).empty()) cell.clear();
    if (cell[0] == '\'' && starts_as_formula(cell)) cell.erase(0, 1);
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

}  // namespace

Table read_table(std::istream& input, const std::string& name) {
  LineReader reader(input, name);
  std::vector<Record> records = read_records(reader);
  Table table{name, take_separator(records), {}, {}};
  table.rows.reserve(records.size());
  std::size_t width = 0;
  for (const Record& record : records) {
    Table::Row row{cells_of(record, table.separator), record.line};
    width = std::max(width, row.cells.size());
    const bool is_comment = row.cells.size() == 1 && row.cells[0].starts_with("# ");
    if (!row.cells.empty() && !is_comment) table.rows.push_back(std::move(row));
  }
  // Titles have one cell.
  const auto header = std::ranges::find_if(
      table.rows, [&](const Table::Row& row) { return width == 1 || row.cells.size() > 1; });
  if (header == table.rows.end())
    throw reader.error("there is no table here; give a header, and rows below it");
  table.header = std::move(*header);
  table.rows.erase(table.rows.begin(), header + 1);
  width = table.header.cells.size();
  if (width * table.rows.size() > max_table_cells)
    throw reader.error(fmt::format("the table has over {} cells; split it", max_table_cells));
  for (Table::Row& row : table.rows) {
    if (row.cells.size() > width) {
      throw table.error(
          row, fmt::format("this row has {} cells, and the header {}; name each column, and "
                           "put a cell that has {} in double quotes",
                           row.cells.size(), width, quote({&table.separator, 1})));
    }
    row.cells.resize(width);
  }
  return table;
}

}  // namespace dlx::plan
