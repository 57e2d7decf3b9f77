#include "read/labels.hpp"

#include <algorithm>

namespace dlx::sudoku::detail {
namespace {

/// The label at `place` in a series that starts with `first`: 0, 1, A or a.
Cell label_at(Cell first, std::size_t place) {
  const std::size_t number = first - '0' + place;
  return static_cast<Cell>(is_letter(first) || number <= 9 ? first + place : first_number + number);
}

template <class LabelAt>
bool counts_up(std::size_t count, LabelAt label) {
  const Cell first = label(0);
  if (first != '0' && first != '1' && (first | 0x20) != 'a') return false;
  for (std::size_t place = 1; place < count; ++place) {
    if (label(place) != label_at(first, place)) return false;
  }
  return true;
}

/// Whether `row` is the labels of `size` columns, perhaps after an empty corner.
bool is_header(const Row& row, std::size_t size) {
  const std::size_t corner = row.cells.front() == empty_cell ? 1 : 0;
  return row.as_numbers && row.cells.size() == corner + size &&
         counts_up(size, [&](std::size_t place) { return row.cells[corner + place]; });
}

/// Whether `size` rows from `first` on are each a label and then `size` cells.
bool have_labels(const std::deque<Row>& rows, std::size_t first, std::size_t size) {
  return size >= min_size && rows.size() >= first + size && counts_up(size, [&](std::size_t place) {
           const Row& row = rows[first + place];
           return row.cells.size() == size + 1 ? row.cells.front() : empty_cell;
         });
}

void remove_first_cells(std::deque<Row>& rows, std::size_t size) {
  for (std::size_t row = 0; row < size; ++row) {
    rows[row].cells.erase(rows[row].cells.begin());
    rows[row].candidates.clear();
  }
}

/// With boxes, a 1 beside the corner and a 1 below it would clash. A Latin square has no boxes.
bool could_be_latin_square(const std::deque<Row>& rows, std::size_t length) {
  const auto has_other_blank = [](const Row& row) {
    return std::ranges::any_of(
        row.cells, [](Cell cell) { return cell == '0' || (is_blank(cell) && cell != empty_cell); });
  };
  return length <= max_size && Shape::of_size(static_cast<int>(length)).box_rows() == 1 &&
         rows.front().cells.size() == length &&
         std::none_of(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(length),
                      has_other_blank);
}

}  // namespace

Labels remove_labels(std::deque<Row>& rows, std::size_t length, bool closed,
                     std::optional<Shape> shape) {
  const std::size_t size = shape ? length : length - 1;
  const bool has_header = is_header(rows.front(), size);
  if (has_header && shape && !closed && rows.size() == size && rows.back().cells.size() > size)
    return Labels::undecided;
  if (has_header && have_labels(rows, 1, size)) {
    if (!shape && could_be_latin_square(rows, length)) return Labels::possible;
    rows.pop_front();
    remove_first_cells(rows, size);
    return Labels::removed_from_rows;
  }
  if (have_labels(rows, 0, size)) {
    const auto starts_another = [&](const Row& row) {
      return row.after_blank_line || row.cells.front() == rows.front().cells.front();
    };
    if (shape || rows.size() == size || starts_another(rows[size])) {
      remove_first_cells(rows, size);
      return Labels::removed_from_rows;
    }
  }
  // Numbers above the columns alone look like a first row, and show only in the count of rows.
  // Someone who types "1 2 3 ..." is not kept waiting for that.
  const Row& first = rows.front();
  if (!is_header(first, length) || rows.size() < length ||
      (!first.is_from_spreadsheet && first.cells.front() == '1'))
    return Labels::none;
  if (rows.size() > length && rows[length].after_blank_line) return Labels::none;
  if (rows.size() <= length + 1 && !closed) return Labels::undecided;
  if (rows.size() == length || rows[length].is_bare) return Labels::none;
  if (rows.size() > length + 1 && !rows[length + 1].after_blank_line && !rows[length + 1].is_bare &&
      rows[length + 1].cells != first.cells)
    return Labels::none;
  rows.pop_front();
  return Labels::removed_header;
}

}  // namespace dlx::sudoku::detail
