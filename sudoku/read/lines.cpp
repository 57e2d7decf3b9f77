#include "read/lines.hpp"

#include "read/links.hpp"

#include <dlx/fields.hpp>

#include <algorithm>
#include <utility>

namespace dlx::sudoku::detail {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view between_fields = ",;: \t\"";
/// No title has this many numbers, which is the fewest givens of a proper puzzle.
constexpr std::size_t too_many_numbers = 17;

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
bool resembles_row(const Row& row) {
  if (!row.candidates.empty()) return true;
  if (has_only_symbols(row.cells, std::min<std::size_t>(row.cells.size(), max_size)) &&
      (row.cells.size() <= max_size || size_of(row.cells.size()) != 0))
    return true;
  const auto plain = std::ranges::count_if(row.cells, [](Cell c) {
    return is_digit(c) || (is_blank(c) && c != empty_cell) || c >= first_number;
  });
  const bool starts_with_word =
      row.cells.size() > 1 && !row.as_numbers && is_letter(row.cells[0]) && is_letter(row.cells[1]);
  return !starts_with_word && row.cells.size() >= min_size &&
         (row.as_numbers ? plain > 0 : 3 * plain >= 2 * std::ssize(row.cells));
}

/// Any character could be a cell, unless it is in a word: one with different letters side by side
/// that could not be the labels of regions, or with characters beyond ASCII and no digit.
std::size_t cells_in(std::string_view field) {
  const auto cells = as_cells(field);
  const auto differ = [](Cell a, Cell b) { return is_letter(a) && is_letter(b) && a != b; };
  const auto is_label = [](Cell c) { return is_letter(c) && (c | 0x20) <= 'i'; };
  const auto characters = static_cast<std::size_t>(
      std::ranges::count_if(cells, [](Cell c) { return c < 0x80 || c >= 0xc0; }));
  const bool is_word =
      std::ranges::adjacent_find(cells, differ) != cells.end() ||
      (characters > 1 && characters < field.size() && std::ranges::none_of(cells, is_digit));
  return is_word && !std::ranges::all_of(cells, is_label) ? 0 : characters;
}

/// What a line is that is no row.
Meaning classify_text(std::string_view line) {
  const std::vector<std::string> fields = split_fields(line, ",;: \t\"|[]{}");
  const auto is_number = [](const std::string& field) { return parse_integer(field).has_value(); };
  if (std::cmp_greater_equal(std::ranges::count_if(fields, is_number), too_many_numbers))
    return faulty(
        "this line has the numbers of a grid, in a form that dlx cannot read; give 81 cells");
  if (is_title(fields, min_size, cells_in)) return Filler::title;
  if (std::ranges::none_of(as_cells(line), [](Cell c) { return is_digit(c) || is_letter(c); }))
    return Filler::title;
  std::size_t cells = 0;
  for (const std::string& field : fields) cells += cells_in(field);
  const auto is_word = [](const std::string& field) { return cells_in(field) == 0; };
  return Stray{std::ranges::any_of(fields, is_word) ? std::optional(cells) : std::nullopt};
}

/// Rows with '#' for a blank can start with it.
bool has_hashes_for_blanks(std::string_view line) {
  return line.find_first_not_of("123456789#|, \t") == npos && std::ranges::count(line, '#') > 2 &&
         line.find_first_of("123456789") != npos;
}

}  // namespace

Meaning classify(std::string_view line, bool within_grid, std::optional<Shape> shape,
                 const Remarks& remarks) {
  const bool is_empty_tab_row = std::ranges::count(line, '\t') >= min_size - 1;
  const std::string_view trimmed = trim(line);
  if (trimmed.empty() && !is_empty_tab_row) return Filler::blank;
  if (is_comment(line, within_grid) && !has_hashes_for_blanks(trimmed)) return Filler::ignored;
  if (!trimmed.empty() && is_rule(trimmed)) return Filler::ignored;
  if (auto puzzle = find_grid_field(trimmed, within_grid, shape, remarks))
    return std::move(*puzzle);
  if (points_to_puzzle(trimmed))
    return faulty(
        "this link holds no puzzle that dlx can read; give the full link or the grid, or start a "
        "comment with '#'");
  if (!within_grid && is_date(trimmed)) return Filler::title;

  Row row = split_row(line);
  if (row.cells.empty()) return Filler::ignored;
  if (!within_grid && row.cells.size() < min_size) {
    if (std::ranges::all_of(row.cells, is_digit)) return Stray{};
    return Filler::ignored;
  }
  if (row.candidates.size() > 9) return candidates_to_record(row.candidates, shape);
  const bool is_short_and_faulty =
      !within_grid && !row.fault.empty() && row.cells.size() < 6 && row.candidates.empty();
  if (is_short_and_faulty || !resembles_row(row)) return classify_text(trimmed);
  const auto is_all = [&](Cell cell) {
    return std::ranges::count(row.cells, cell) == std::ssize(row.cells);
  };
  row.is_bare = is_all('-') || is_all(empty_cell);
  if (row.is_bare) return row;
  if (row.cells.size() > max_size + 2) {
    if (size_of(row.cells.size()) == 0 && row.cells.back() == empty_cell) row.cells.pop_back();
    if (size_of(row.cells.size()) == 0) return wrong_length(row.cells.size());
    return row.fault.empty() ? to_record(row.cells, row.as_numbers, shape) : faulty(row.fault);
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
