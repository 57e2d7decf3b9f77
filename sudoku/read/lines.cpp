#include "read/lines.hpp"

#include <dlx/fields.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace dlx::sudoku::detail {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view between_fields = ",;: \t\"";
constexpr std::size_t pencil_marks = 729;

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

Record wrong_length(std::size_t cells) {
  return faulty(
      fmt::format("this line has {} cells, which is no whole grid; a 9x9 grid has 81", cells));
}

/// The puzzle of a line that has it in one field, perhaps among others.
std::optional<Record> find_grid_field(std::string_view line, bool within_grid,
                                      std::optional<Shape> shape) {
  if (line.size() == 81 && count_plain_cells(line) == 81 && line.find("---------") == npos)
    return to_record(as_cells(line), false, shape);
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
      return to_record(as_cells(field), false, shape);
    // A damaged puzzle must not be passed over, least of all for the solution beside it.
    if (field.size() < 70 || 10 * plain < 8 * field.size() || field.find_first_of("|!+[(") != npos)
      continue;
    if (!is_ascii)
      return faulty("this grid has a character that is no symbol; write '.' for a blank");
    return size != 0 ? to_record(as_cells(field), false, shape) : wrong_length(field.size());
  }
  if (small_grid.empty()) return std::nullopt;
  return to_record(as_cells(small_grid), false, shape);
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

/// A spreadsheet writes a failed formula as #N/A, #DIV/0! or the like, which is no comment.
bool is_comment(std::string_view line, bool within_grid) {
  std::string_view rest = trim(line);
  if (!rest.starts_with('#')) return false;
  const std::string_view first = take_field(rest, between_fields);
  const bool is_failed_formula = first == "#N/A" || first.ends_with('!') || first.ends_with('?');
  return !((within_grid || is_failed_formula) && is_spreadsheet_row(line));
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
  if (is_comment(line, within_grid)) return Filler::ignored;
  if (!trimmed.empty() && is_rule(trimmed)) return Filler::ignored;
  if (auto record = find_grid_field(trimmed, within_grid, shape)) return std::move(*record);
  if (!within_grid && is_date(trimmed)) return Filler::title;

  Row row = split_row(line);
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
    return size_of(row.cells.size()) != 0 ? to_record(row.cells, row.as_numbers, shape)
                                          : wrong_length(row.cells.size());
  }
  // No row of a large grid has a digit twice.
  const auto repeats = [&](Cell cell) {
    return is_digit(cell) && cell != '0' && std::ranges::count(row.cells, cell) > 1;
  };
  if (!within_grid && is_small_grid(row.cells, shape) &&
      (shape || std::ranges::any_of(row.cells, repeats)))
    return to_record(row.cells, row.as_numbers, shape);
  return row;
}

}  // namespace dlx::sudoku::detail
