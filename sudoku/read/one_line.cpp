#include "read/one_line.hpp"

#include "read/links.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace dlx::sudoku::detail {
namespace {

/// A field this long is a puzzle that has lost or gained a few cells, rather than a word.
constexpr std::size_t nearly_a_grid = 70;

std::size_t count_plain_cells(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(as_cells(text), [](Cell c) {
    return (c >= '0' && c <= '9') || c == '.' || c == '_' || c == '-' || c == '*' || c == '?';
  }));
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(as_cells(text), [](Cell c) { return c < first_number; });
}

/// In a link, or after "name=", a field also ends at the marks of an address.
std::string_view separators_for(std::string_view line) {
  if (line.find("://") != std::string_view::npos) return ",;: \t\"'`<>()[]/?#&=";
  return line.find('=') != std::string_view::npos ? ",;: \t\"'`<>&=" : ",;: \t\"'`";
}

/// Whether `field` is data in a form that is not known: too long for a word, and unlike words.
bool is_unreadable_grid(std::string_view field) {
  const auto count = [&](auto test) {
    return static_cast<std::size_t>(std::ranges::count_if(as_cells(field), test));
  };
  const std::size_t characters = count([](Cell c) { return c < 0x80 || c >= 0xc0; });
  const std::size_t digits = count(is_digit);
  if (digits < min_size || field.find_first_of("|!+[(") != std::string_view::npos) return false;
  if (size_of(characters) != 0 && characters > max_size) {
    // Digits and one stand-in for the blank, which has up to four bytes.
    std::string others(field);
    std::erase_if(others, is_digit);
    std::ranges::sort(others);
    if (std::unique(others.begin(), others.end()) - others.begin() <= (is_ascii(field) ? 1 : 4))
      return true;
  }
  const std::size_t of_words =
      count([](Cell c) { return (c >= 'a' && c <= 'z') || c == '-' || c >= 0xc0; });
  return characters >= nearly_a_grid && 4 * of_words < 3 * characters &&
         field.find('%') == std::string_view::npos;
}

/// The record of a field that is longer than any row.
std::optional<Record> read_long_field(std::string_view field, std::optional<Shape> shape) {
  const auto size = static_cast<std::size_t>(size_of(field.size()));
  const std::size_t plain = count_plain_cells(field);
  if (auto marks = pencil_marks_to_record(field, shape)) return marks;
  if (size != 0 && is_ascii(field) && has_only_symbols(as_cells(field), size))
    return to_record(as_cells(field), false, shape);
  // A damaged puzzle must not be passed over, least of all for the solution beside it.
  if (field.size() < nearly_a_grid || 10 * plain < 8 * field.size() ||
      field.find_first_of("|!+[(") != std::string_view::npos)
    return std::nullopt;
  if (!is_ascii(field))
    return faulty("this grid has a character that is no symbol; write '.' for a blank");
  return size != 0 ? to_record(as_cells(field), false, shape) : wrong_length(field.size());
}

/// Whether a field of nearly so many cells looks like the labels of regions.
bool has_runs_of_labels(std::string_view field, std::size_t cells) {
  if (field.size() + 3 < cells || field.size() > cells + 3 || field.size() < 13) return false;
  const auto is_label = [](Cell c) { return is_letter(c) || (is_digit(c) && c != '0'); };
  std::size_t repeats = 0;
  for (std::size_t i = 1; i < field.size(); ++i) repeats += field[i] == field[i - 1] ? 1 : 0;
  return 4 * repeats >= cells && std::ranges::all_of(as_cells(field), is_label);
}

Record wrong_regions(std::size_t labels, std::size_t cells) {
  return faulty(
      fmt::format("this jigsaw has {} labels for {} cells; give one a cell", labels, cells));
}

/// Looks at what stands beside the grid in `field`. A full grid there is its solution.
Record with_neighbors(Record record, std::string_view field, std::string_view line,
                      const Remarks& remarks) {
  if (const std::string_view link = find_link(line); link.find(field) != std::string_view::npos)
    record = with_rules_of_link(std::move(record), link, field, remarks);
  const std::string_view separators = separators_for(line);
  bool has_regions = false;
  for (auto other = take_field(line, separators); record.grid && !other.empty();
       other = take_field(line, separators)) {
    if (other.data() == field.data()) continue;
    const bool has_blanks = other.find_first_of("0._?") != std::string_view::npos &&
                            count_plain_cells(other) == other.size();
    if (other.size() != field.size()) {
      if (has_runs_of_labels(other, field.size())) return wrong_regions(other.size(), field.size());
      if (has_blanks && other.size() >= nearly_a_grid)
        return faulty(std::string(second_puzzle_fault));
    } else if (are_regions(as_cells(other)) && !std::exchange(has_regions, true)) {
      record = with_regions(std::move(record), as_cells(other));
    } else if (has_blanks || are_regions(as_cells(other))) {
      return faulty(std::string(second_puzzle_fault));
    }
  }
  return record;
}

}  // namespace

bool is_small_grid(std::span<const Cell> cells, std::optional<Shape> shape) {
  const int size = size_of(cells.size());
  if (size == 0 || (shape && shape->size() != size)) return false;
  return std::ranges::all_of(cells,
                             [&](Cell cell) {
                               return is_blank(cell) || is_cross(cell) ||
                                      (is_digit(cell) && cell - '0' <= size);
                             }) &&
         std::ranges::count(cells, '-') != std::ssize(cells) &&
         (std::ranges::none_of(cells, is_cross) ||
          (has_crosses_for_blanks(cells) && std::ranges::any_of(cells, is_digit)));
}

Record wrong_length(std::size_t cells) {
  return faulty(
      fmt::format("this line has {} cells, which is no whole grid; a 9x9 grid has 81", cells));
}

std::optional<Record> find_grid_field(std::string_view line, bool within_grid,
                                      std::optional<Shape> shape, const Remarks& remarks) {
  line = trim(line);
  if (line.size() == 81 && count_plain_cells(line) == 81 &&
      line.find("---------") == std::string_view::npos)
    return to_record(as_cells(line), false, shape);
  if (auto variant = read_variant(line, shape, remarks)) return variant;
  const std::string_view separators = separators_for(line);
  std::string_view small_grid;
  std::string_view unreadable;
  std::string_view rest = line;
  for (auto field = take_field(rest, separators); !field.empty();
       field = take_field(rest, separators)) {
    if (field.size() <= max_size) {
      if (small_grid.empty() && !within_grid && is_small_grid(as_cells(field), shape))
        small_grid = field;
    } else if (auto record = read_long_field(field, shape)) {
      if (field.size() == unreadable.size()) break;  // It is the solution of the one before.
      return with_neighbors(std::move(*record), field, line, remarks);
    } else if (unreadable.empty() && (is_unreadable_grid(field) || are_regions(as_cells(field)))) {
      unreadable = field;
    }
  }
  if (are_regions(as_cells(unreadable))) return faulty(std::string(regions_fault));
  if (!unreadable.empty()) {
    return faulty(fmt::format(
        "{} is no grid that dlx can read; write a digit for each given and '.' for each blank",
        quote(unreadable)));
  }
  if (small_grid.empty()) return std::nullopt;
  return with_neighbors(to_record(as_cells(small_grid), false, shape), small_grid, line, remarks);
}

}  // namespace dlx::sudoku::detail
