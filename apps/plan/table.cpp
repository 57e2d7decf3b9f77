#include "plan/table.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwctype>
#include <set>

namespace dlx::plan {
namespace {

bool is_negative_number(std::string_view cell) {
  return cell.size() > 1 && cell[0] == '-' && cell[1] >= '0' && cell[1] <= '9' &&
         cell.find_first_not_of("0123456789.,", 1) == std::string_view::npos;
}

}  // namespace

std::wstring folded(const std::string& text) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(unicode);
  std::wstring wide(text.size(), L'\0');
  const std::size_t size = std::mbstowcs(wide.data(), text.c_str(), wide.size());
  wide = size <= wide.size() ? wide.substr(0, size) : std::wstring(text.begin(), text.end());
  for (wchar_t& c : wide) c = static_cast<wchar_t>(std::towlower(static_cast<std::wint_t>(c)));
  uselocale(before);
  return wide;
}

std::optional<std::size_t> Table::find_column(std::string_view name) const {
  const std::string wanted(trim(name));
  const std::wstring small = folded(wanted);
  const bool has_spelling = std::ranges::count(header.cells, wanted) != 0;
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < header.cells.size() && !wanted.empty(); ++i) {
    if (has_spelling ? header.cells[i] != wanted : folded(header.cells[i]) != small) continue;
    if (found)
      throw error(header, fmt::format("two columns are named {}; rename one", quote(name)));
    found = i;
  }
  return found;
}

std::size_t Table::column(std::string_view name) const {
  if (const auto found = find_column(name)) return *found;
  constexpr std::size_t most_named = 20;
  std::string names;
  for (const std::string& cell :
       std::span(header.cells).first(std::min(header.cells.size(), most_named))) {
    if (!cell.empty()) names += (names.empty() ? "" : ", ") + quote(cell);
  }
  throw error(header, fmt::format("no column is named {}; the header has {}", quote(name), names));
}

Table unfold_grid(const Table& grid) {
  Table table{grid.file, grid.separator, {{"row", "column", "cost"}, grid.header.line}, {}};
  const auto declare = [&](std::set<std::string>& names, const Table::Row& row, std::size_t place) {
    const std::string& name = row.cells[place];
    if (name.empty() || !names.insert(name).second) {
      throw grid.error(
          row,
          fmt::format("a {} of the grid has {}; give each its own", place == 0 ? "row" : "column",
                      name.empty() ? "no name" : "the name " + quote(name) + " again"));
    }
    table.rows.push_back({{place == 0 ? name : "", place == 0 ? "" : name, ""}, row.line, false});
  };
  std::set<std::string> across;
  std::set<std::string> down;
  for (std::size_t i = 1; i < grid.header.cells.size(); ++i) declare(across, grid.header, i);
  for (const Table::Row& row : grid.rows) {
    declare(down, row, 0);
    for (std::size_t i = 1; i < row.cells.size(); ++i) {
      if (row.cells[i].empty()) continue;
      if (table.rows.size() >= max_table_rows + across.size() + down.size())
        throw grid.error(row, fmt::format("the grid has over {} costs; split it", max_table_rows));
      table.rows.push_back({{row.cells[0], grid.header.cells[i], row.cells[i]}, row.line});
    }
  }
  return table;
}

std::string to_csv(std::span<const std::string> cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += separator;
    const bool is_formula = cell.find_first_of("=+-@") == 0 && !is_negative_number(cell);
    // A spreadsheet may be set to split at any of these, and so find a formula within a cell.
    const bool needs_quotes =
        cell.find_first_of(std::string("\"\n;\t") + separator) != std::string::npos ||
        (cell.find(',') != std::string::npos && cell.find_first_of("=+-@", 1) != std::string::npos);
    line.append(needs_quotes ? "\"" : "").append(is_formula ? "'" : "");
    for (const char c : cell) line.append(c == '"' ? 2 : 1, c);
    line.append(needs_quotes ? "\"" : "");
  }
  return line + '\n';
}

}  // namespace dlx::plan
