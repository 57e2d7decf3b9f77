#include "plan/table.hpp"

#include "plan/spelling.hpp"
#include "plan/text.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <unordered_set>

namespace dlx::plan {
namespace {

/// A spreadsheet takes "-$5.00" for a number, but "-inf" for a formula.
bool is_number(std::string_view cell) {
  return is_amount(cell) && cell.find_first_of("0123456789") != std::string_view::npos;
}

}  // namespace

std::optional<std::size_t> Table::find_column(std::string_view name) const {
  const std::string wanted(trim(name));
  const std::string small = folded(wanted);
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
  throw error(header, complaint_of_column(name));
}

std::string Table::complaint_of_column(std::string_view name) const {
  constexpr std::size_t most_named = 20;
  std::string names;
  for (const std::string& cell :
       std::span(header.cells).first(std::min(header.cells.size(), most_named))) {
    if (!cell.empty()) names += (names.empty() ? "" : ", ") + quote(cell);
  }
  return fmt::format("no column is named {}; {} The columns are {}", quote(name),
                     suggestion(name, header.cells), names);
}

std::size_t Table::source_of(const Row& row, std::size_t column) const {
  auto source = static_cast<std::size_t>(std::ranges::count_if(
      joined, [&](const Source& each) { return each.first_column <= column; }));
  const auto has_part = [&](std::size_t each) {
    return (each == 0 ? row.line : row.further_lines[each - 1]) != 0;
  };
  for (std::size_t tried = 0; tried < joined.size() && !has_part(source); ++tried)
    source = (source + 1) % (joined.size() + 1);
  return source;
}

const std::string& Table::file_of(const Row& row, std::size_t column) const {
  const std::size_t source = source_of(row, column);
  return source == 0 ? file : joined[source - 1].file;
}

std::size_t Table::line_of(const Row& row, std::size_t column) const {
  const std::size_t source = source_of(row, column);
  return source == 0 ? row.line : row.further_lines[source - 1];
}

Error Table::error(const Row& row, std::size_t column, std::string_view cause) const {
  return {file_of(row, column), line_of(row, column),
          fmt::format("under {}: {}", quote(header.cells[column]), cause)};
}

Notation Table::notation_of(std::size_t column, std::optional<char> decimal_mark) const {
  const std::size_t source = source_of(header, column);
  Notation notation(source == 0 ? separator : joined[source - 1].separator, decimal_mark);
  for (const Row& row : rows) notation.learn(row.cells[column]);
  return notation;
}

Amount Table::amount(const Row& row, std::size_t column, const Notation& notation) const {
  try {
    return notation.read(row.cells[column]);
  } catch (const Error& cause) {
    throw error(row, column, cause.what());
  }
}

void Table::drop_repeated_headers() {
  std::vector<std::string> headings;
  std::unordered_set<std::string> words;
  std::bitset<256> initials;  // In either case. Few cells get past these.
  for (const std::string& cell : header.cells) {
    headings.push_back(folded(cell));
    if (cell.empty() || is_amount(cell)) continue;
    words.insert(headings.back());
    initials.set(cell[0] & 0xdf);
  }
  const auto is_word = [&](const std::string& cell) { return words.contains(folded(cell)); };
  std::erase_if(rows, [&](const Row& row) {
    if (std::ranges::none_of(row.cells, [&](const std::string& cell) {
          return initials[cell[0] & 0xdf] && is_word(cell);
        }))
      return false;
    if (std::ranges::equal(row.cells, headings, {}, folded)) return true;
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(row.cells, is_word));
    if (shared < 2 || 2 * shared < words.size()) return false;
    throw error(row,
                fmt::format("this looks like a header again, but differs from that of line {}; "
                            "give all rows the same columns",
                            header.line));
  });
}

bool names_ids(std::string_view heading) {
  constexpr auto nouns = std::to_array<std::string_view>(
      {"id",       "#",       "no",    "nr",    "index", "unnamed", "code",   "phone",
       "zip",      "row",     "year",  "month", "week",  "day",     "date",   "round",
       "period",   "slot",    "shift", "room",  "seat",  "table",   "person", "worker",
       "employee", "student", "team",  "job",   "task",  "machine"});
  const std::vector<std::string> words = split_fields(folded(heading), " _.:-");
  // "Room no." and "Unnamed: 0" are ids, but not "cost per day" or "no. of hours".
  return !words.empty() &&
         (words.back() == "id" || std::ranges::all_of(words, [&](const std::string& word) {
            return std::ranges::count(nouns, word) != 0 || word == "0" ||
                   (word == "number" && words.size() > 1);
          }));
}

bool starts_as_formula(std::string_view cell) {
  const std::size_t start = cell.find_first_not_of('\'');
  return start != std::string_view::npos && cell.find_first_of("=+-@") == start;
}

std::string to_csv(std::span<const std::string> cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += separator;
    const bool is_formula = starts_as_formula(cell) && !is_number(cell);
    // A spreadsheet may be set to split at any of these, and so find a formula within a cell.
    const bool needs_quotes =
        cell.find_first_of(std::string("\"\n\t") + separator) != std::string::npos ||
        (cell.find_first_of(",;") != std::string::npos &&
         cell.find_first_of("=+-@", 1) != std::string::npos);
    line.append(needs_quotes ? "\"" : "").append(is_formula ? "'" : "");
    for (const char c : cell) line.append(c == '"' ? 2 : 1, c);
    line.append(needs_quotes ? "\"" : "");
  }
  return line + '\n';
}

}  // namespace dlx::plan
