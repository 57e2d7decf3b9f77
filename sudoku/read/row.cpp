#include "read/row.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx::sudoku::detail {
namespace {

constexpr std::string_view between_cells = ",;: \t\"'|!+[](){}";

using Fields = std::vector<std::string>;

/// The fields of a spreadsheet row, empty ones included, if that is what the line is.
std::optional<Fields> spreadsheet_fields(std::string_view line) {
  const std::size_t first = line.find_first_of(",;\t");
  if (first == std::string_view::npos || line.find_first_of("[{(") != std::string_view::npos)
    return std::nullopt;
  Fields fields = split_cells(line, line[first], Padding::keep);
  for (std::string& field : fields) {
    std::string_view rest = field;
    const std::string lone(take_field(rest, between_cells));
    if (!take_field(rest, between_cells).empty()) return std::nullopt;
    field = lone;
  }
  return fields.size() >= min_size ? std::optional(fields) : std::nullopt;
}

/// The set of each field, if all are groups of digits, and as many as a row or a 9x9 grid has.
std::vector<Digits> candidates_of(std::span<const std::string> fields) {
  const std::size_t size = fields.size() == 81 ? 9 : fields.size();
  if (size < min_size || size > 9) return {};
  std::vector<Digits> sets;
  for (const std::string& field : fields) {
    Digits& digits = sets.emplace_back();
    for (const Cell c : as_cells(field)) {
      if (c < '1' || c > '0' + size || (digits & only(c - '0')) != 0) return {};
      digits |= only(c - '0');
    }
    if (digits == 0) return {};
  }
  // All the rows of a full grid can stand on one line, too.
  const auto is_full = [&](const std::string& field) { return field.size() == size; };
  const bool are_rows = fields.size() == size && std::ranges::all_of(fields, is_full) &&
                        !std::ranges::all_of(fields, std::ranges::is_sorted);
  return are_rows ? std::vector<Digits>() : sets;
}

/// Adds a cell that stands in a field by itself.
void add_lone_cell(std::string_view field, Row& row) {
  const auto number = field.size() > 1 ? parse_whole_number(field) : std::nullopt;
  if (number && *number >= -1 && *number < 100) {
    row.cells.push_back(
        *number < 0 ? '.' : static_cast<Cell>(*number + (*number > 9 ? first_number : '0')));
  } else if (field.size() <= 1) {
    row.cells.push_back(field.empty() ? empty_cell : static_cast<Cell>(field[0]));
  } else {
    row.cells.push_back(foreign_cell);
    row.fault = fmt::format("{} is no symbol; write '.' for a blank", quote(field));
  }
}

/// Whether the fields are a cell each, rather than groups of cells such as "53. .7. ...".
bool are_lone_cells(const Fields& fields) {
  const auto is_lone = [&](std::string_view field) {
    return field.size() <= 1 ||
           (field.size() == 2                            ? parse_integer(field)
            : fields.size() > 5 && field.ends_with(".0") ? parse_whole_number(field)
                                                         : std::nullopt);
  };
  return fields.size() >= min_size &&
         4 * std::ranges::count_if(fields, is_lone) >= 3 * std::ssize(fields);
}

/// The line with box-drawing characters and special spaces made plain.
std::string without_decoration(std::string_view line) {
  std::string plain;
  for (std::size_t i = 0; i < line.size();) {
    const std::string_view rest = line.substr(i);
    const bool draws = rest.starts_with("\xe2\x94") || rest.starts_with("\xe2\x95");
    const std::size_t length = draws ? 3 : rest.starts_with("\xc2\xa0") ? 2 : 1;
    plain += length == 1 ? line[i] : draws ? '|' : ' ';
    i += length;
  }
  return plain;
}

/// The line with numbers as NumPy saves them, such as 6.0e+00, made plain. Otherwise their signs
/// would pass for the corners of boxes.
std::string without_exponents(std::string line) {
  constexpr std::size_t longest = 20'000;  // No grid is longer, and the work is quadratic.
  if (line.size() > longest) return line;
  for (std::size_t sign = line.find("+0"); sign != std::string::npos;
       sign = line.find("+0", sign + 1)) {
    const std::size_t begin = line.find_last_of(",; \t", sign) + 1;
    const std::size_t length = std::min(line.find_first_of(",; \t", sign), line.size()) - begin;
    const auto number = parse_whole_number(std::string_view(line).substr(begin, length));
    if (!number) break;
    line.replace(begin, length, std::to_string(*number));
    sign = begin;
  }
  return line;
}

}  // namespace

bool is_spreadsheet_row(std::string_view line) { return spreadsheet_fields(line).has_value(); }

Row split_row(std::string_view decorated) {
  const std::string line = without_exponents(without_decoration(decorated));
  auto cells = spreadsheet_fields(line);
  Row row;
  row.is_from_spreadsheet = cells.has_value();
  const Fields fields = cells ? std::move(*cells) : split_fields(line, between_cells);
  // A spreadsheet may pad a row of candidates, as any other.
  const auto padding = std::find_if_not(fields.rbegin(), fields.rend(),
                                        [](const std::string& field) { return field.empty(); });
  row.candidates = candidates_of({fields.begin(), padding.base()});
  row.as_numbers = !row.candidates.empty() || are_lone_cells(fields);
  for (const std::string_view field : fields) {
    if (row.as_numbers) {
      add_lone_cell(field, row);
      continue;
    }
    for (const Cell c : as_cells(field)) {
      // A character beyond ASCII is one cell, and a wrong one.
      if (c < 0x80 || c >= 0xc0) row.cells.push_back(c < 0x80 ? c : foreign_cell);
    }
  }
  return row;
}

}  // namespace dlx::sudoku::detail
