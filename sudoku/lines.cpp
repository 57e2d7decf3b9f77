#include "lines.hpp"

#include <dlx/line_reader.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace dlx::sudoku::detail {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view between_fields = ",;: \t\"";
constexpr std::string_view between_cells = ",;: \t\"'|!+[](){}";
constexpr std::size_t pencil_marks = 729;

std::span<const Cell> as_cells(std::string_view text) {
  return {reinterpret_cast<const Cell*>(text.data()), text.size()};
}

std::size_t count_plain_cells(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(as_cells(text), [](Cell c) {
    return (c >= '0' && c <= '9') || c == '.' || c == '_' || c == '-' || c == '*';
  }));
}

/// Whether the letters among `cells` could be symbols of a grid of this size rather than words.
bool has_only_symbols(std::span<const Cell> cells, std::size_t size) {
  bool capital = false;
  bool small = false;
  for (const Cell cell : cells) {
    if (!is_letter(cell)) {
      if (!is_digit(cell) && !is_blank(cell) && cell < first_number) return false;
      continue;
    }
    if (size <= 9 || std::cmp_greater_equal((cell | 0x20) - 'a', size)) return false;
    (cell < 'a' ? capital : small) = true;
  }
  return !(capital && small);
}

/// 16 or 25 cells are a small grid or a row of a large one.
bool is_small_grid(std::span<const Cell> cells, std::optional<Shape> shape) {
  const int size = size_of(cells.size());
  if (size == 0 || (shape && shape->size() != size)) return false;
  return std::ranges::all_of(
             cells,
             [&](Cell cell) { return is_blank(cell) || (is_digit(cell) && cell - '0' <= size); }) &&
         std::ranges::count(cells, '-') != std::ssize(cells);
}

Record whole_grid(std::span<const Cell> cells, bool as_numbers, std::optional<Shape> shape) {
  std::size_t faulty_cell = 0;
  return to_record(cells, as_numbers, shape, faulty_cell);
}

Record wrong_length(std::size_t cells) {
  return {{},
          {},
          0,
          fmt::format("this line has {} cells, which is no whole grid; a 9x9 grid has 81", cells)};
}

/// The puzzle of a line that has it in one field, perhaps among others.
std::optional<Record> find_grid_field(std::string_view line, bool within_grid,
                                      std::optional<Shape> shape) {
  if (line.size() == 81 && count_plain_cells(line) == 81 && line.find("---------") == npos)
    return whole_grid(as_cells(line), false, shape);
  std::string_view small_grid;
  for (auto field = take_field(line, between_fields); !field.empty();
       field = take_field(line, between_fields)) {
    const auto size = static_cast<std::size_t>(size_of(field.size()));
    const std::size_t plain = count_plain_cells(field);
    if (field.size() == pencil_marks && plain == pencil_marks) return pencil_marks_to_record(field);
    if (field.size() <= max_size) {
      if (small_grid.empty() && !within_grid && is_small_grid(as_cells(field), shape))
        small_grid = field;
      continue;
    }
    const bool is_ascii =
        std::ranges::all_of(as_cells(field), [](Cell c) { return c < first_number; });
    if (size != 0 && is_ascii && has_only_symbols(as_cells(field), size))
      return whole_grid(as_cells(field), false, shape);
    // A damaged puzzle must not be passed over, least of all for the solution beside it.
    if (field.size() < 70 || 10 * plain < 8 * field.size() || field.find_first_of("|!+[(") != npos)
      continue;
    if (!is_ascii)
      return Record{
          {}, {}, 0, "this grid has a character that is no symbol; write '.' for a blank"};
    return size != 0 ? whole_grid(as_cells(field), false, shape) : wrong_length(field.size());
  }
  if (small_grid.empty()) return std::nullopt;
  return whole_grid(as_cells(small_grid), false, shape);
}

/// The fields of a spreadsheet row, empty ones included, if that is what the line is.
std::optional<std::vector<std::string_view>> spreadsheet_fields(std::string_view line) {
  const std::size_t first = line.find_first_of(",;\t");
  if (first == npos || line.find_first_of("[{(") != npos) return std::nullopt;
  const char separator = line[first];
  std::vector<std::string_view> fields;
  for (std::size_t begin = 0; begin <= line.size();) {
    const std::size_t end = std::min(line.find(separator, begin), line.size());
    std::string_view rest = line.substr(begin, end - begin);
    fields.push_back(take_field(rest, between_cells));
    if (!take_field(rest, between_cells).empty()) return std::nullopt;
    begin = end + 1;
  }
  return fields.size() >= min_size ? std::optional(fields) : std::nullopt;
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
    row.cells.push_back('?');
    row.fault = fmt::format("{} is no symbol; write '.' for a blank", quote(field));
  }
}

/// Whether the fields are a cell each, rather than groups of cells such as "53. .7. ...".
bool are_lone_cells(const std::vector<std::string_view>& fields) {
  const auto is_lone = [&](std::string_view field) {
    return field.size() <= 1 ||
           (field.size() == 2                            ? parse_integer(field)
            : fields.size() > 5 && field.ends_with(".0") ? parse_whole_number(field)
                                                         : std::nullopt);
  };
  return fields.size() >= min_size &&
         4 * std::ranges::count_if(fields, is_lone) >= 3 * std::ssize(fields);
}

Row split_row(std::string_view line) {
  std::vector<std::string_view> fields =
      spreadsheet_fields(line).value_or(std::vector<std::string_view>());
  if (fields.empty()) {
    for (auto field = take_field(line, between_cells); !field.empty();
         field = take_field(line, between_cells))
      fields.push_back(field);
  }
  Row row;
  row.as_numbers = are_lone_cells(fields);
  for (const std::string_view field : fields) {
    if (row.as_numbers) {
      add_lone_cell(field, row);
      continue;
    }
    for (const Cell c : as_cells(field)) {
      // A character beyond ASCII is one cell, and a wrong one.
      if (c < 0x80 || c >= 0xc0) row.cells.push_back(c < 0x80 ? c : '?');
    }
  }
  return row;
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

bool is_rule(std::string_view line) {
  constexpr std::string_view empty_row_of_16 = "----------------";
  if (line == empty_row_of_16) return false;
  if (line.find_first_not_of("-+|=! \t") == npos)
    return line.find("--") != npos || line.find('-') == npos || line.find_first_of("+=") != npos;
  // Some programs draw the corners of their rules with dots or stars.
  return line.find_first_not_of("-+|=*.:' ") == npos && line.find("-----") != npos &&
         4 * std::ranges::count(line, '-') > 3 * std::ssize(line);
}

bool is_date(std::string_view line) {
  return line.size() >= 10 && line[4] == '-' && line[7] == '-' &&
         parse_integer(line.substr(0, 4)) >= 1900 && parse_integer(line.substr(5, 2)) <= 12 &&
         is_digit(line[5]) && is_digit(line[8]) && (line.size() == 10 || line[10] == ' ');
}

/// A row with a slip of the finger is still a row, so that the slip is reported.
bool is_title(const Row& row) {
  if (has_only_symbols(row.cells, std::min<std::size_t>(row.cells.size(), max_size)) &&
      (row.cells.size() <= max_size || size_of(row.cells.size()) != 0))
    return false;
  const auto plain = std::ranges::count_if(row.cells, [](Cell c) {
    return is_digit(c) || (is_blank(c) && c != empty_cell) || c >= first_number;
  });
  const bool starts_with_word =
      row.cells.size() > 1 && !row.as_numbers && is_letter(row.cells[0]) && is_letter(row.cells[1]);
  return starts_with_word || row.cells.size() < min_size ||
         (row.as_numbers ? plain == 0 : 3 * plain < 2 * std::ssize(row.cells));
}

}  // namespace

std::variant<Filler, Row, Record> classify(std::string_view line, bool within_grid,
                                           std::optional<Shape> shape) {
  const bool is_empty_tab_row = std::ranges::count(line, '\t') >= min_size - 1;
  const std::string_view trimmed = trim(line);
  if (trimmed.empty() && !is_empty_tab_row) return Filler::blank;
  if (trimmed.starts_with('#') && !(within_grid && spreadsheet_fields(line)))
    return Filler::ignored;
  if (!trimmed.empty() && is_rule(trimmed)) return Filler::ignored;
  if (auto record = find_grid_field(trimmed, within_grid, shape)) return std::move(*record);
  if (!within_grid && is_date(trimmed)) return Filler::title;

  Row row = split_row(without_decoration(line));
  if (row.cells.empty() || (!within_grid && row.cells.size() < min_size)) return Filler::ignored;
  if (!within_grid && !row.fault.empty() && row.cells.size() < 6) return Filler::title;
  if (is_title(row)) return Filler::title;
  const auto is_all = [&](Cell cell) {
    return std::ranges::count(row.cells, cell) == std::ssize(row.cells);
  };
  row.is_bare = is_all('-') || is_all(empty_cell);
  if (row.is_bare) return row;
  if (row.cells.size() > max_size + 2) {
    if (size_of(row.cells.size()) == 0 && row.cells.back() == empty_cell) row.cells.pop_back();
    return size_of(row.cells.size()) != 0 ? whole_grid(row.cells, row.as_numbers, shape)
                                          : wrong_length(row.cells.size());
  }
  // No row of a large grid has a digit twice.
  const auto repeats = [&](Cell cell) {
    return is_digit(cell) && cell != '0' && std::ranges::count(row.cells, cell) > 1;
  };
  if (!within_grid && is_small_grid(row.cells, shape) &&
      (shape || std::ranges::any_of(row.cells, repeats)))
    return whole_grid(row.cells, row.as_numbers, shape);
  return row;
}

}  // namespace dlx::sudoku::detail
