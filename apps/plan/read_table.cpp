#include "plan/table.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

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
};

/// A quote opens only at the start of a cell, so that one for inches is just a character.
bool ends_within_quotes(std::string_view line, bool is_quoted, Record& record) {
  bool may_open = !is_quoted;
  for (const char c : line) {
    const std::size_t kind = is_quoted ? std::string_view::npos : separators.find(c);
    if (kind != std::string_view::npos) ++record.counts[kind];
    const bool toggles = c == '"' && (is_quoted || may_open);
    is_quoted = is_quoted != toggles;
    may_open = toggles || kind != std::string_view::npos || (may_open && c == ' ');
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

}  // namespace

Table read_table(std::istream& input, const std::string& name, const Warn& warn) {
  LineReader reader(input, name);
  std::vector<Record> records = read_records(reader);
  Table table{name, take_separator(records), {}, {}};
  std::size_t width = 0;
  for (const Record& record : records) {
    Table::Row row{split_cells(record.text, table.separator), record.line};
    width = std::max(width, row.cells.size());
    if (!row.cells.empty()) table.rows.push_back(std::move(row));
  }
  auto header = table.rows.begin();
  for (; width > 1 && header != table.rows.end() && header->cells.size() == 1; ++header) {
    if (warn)
      warn(table.error(*header, "this line has one cell, so it is taken for a title").what());
  }
  if (table.rows.end() - header < 2)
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
  const std::string last = lower_case(table.rows.back().cells.front());
  if (warn && (last == "total" || last == "totals" || last == "sum"))
    warn(table
             .error(table.rows.back(),
                    "this row counts like any other; delete it if it sums them up")
             .what());
  return table;
}

}  // namespace dlx::plan
