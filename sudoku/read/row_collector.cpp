#include "read/row_collector.hpp"

#include "read/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace dlx::sudoku::detail {
namespace {

constexpr std::array<std::size_t, 7> usual_sizes{9, 16, 25, 4, 6, 8, 12};

/// Empty cells at the end of a spreadsheet row may be only padding.
bool fits(const Row& row, std::size_t size) {
  if (row.cells.size() <= size) return row.cells.size() == size;
  return std::all_of(row.cells.begin() + static_cast<std::ptrdiff_t>(size), row.cells.end(),
                     [](Cell cell) { return cell == empty_cell; });
}

}  // namespace

void RowCollector::add(Row row) {
  row.after_blank_line = std::exchange(after_blank_line_, false);
  rows_.push_back(std::move(row));
}

bool RowCollector::is_within_grid() const {
  return std::ranges::any_of(
      rows_, [](const Row& row) { return !row.is_bare || row.cells.front() == '-'; });
}

// By a vote of the first rows, so that one short row does not put the rest of the file out of step.
std::size_t RowCollector::likely_size() const {
  if (shape_) return static_cast<std::size_t>(shape_->size());
  std::vector<const Row*> voters;
  for (const Row& row : rows_) {
    if (!row.is_bare && voters.size() < min_size) voters.push_back(&row);
  }
  if (voters.empty()) voters.push_back(&rows_.front());
  const auto votes = [&](const Row* row) {
    return std::ranges::count(voters, row->cells.size(),
                              [](const Row* other) { return other->cells.size(); });
  };
  const Row& winner = **std::ranges::max_element(voters, {}, votes);
  const std::size_t length = winner.cells.size();
  if (std::ranges::count(usual_sizes, length) == 0) {
    for (const std::size_t size : usual_sizes) {
      if (std::ranges::all_of(voters, [&](const Row* row) {
            return row->cells.size() != length || fits(*row, size);
          }))
        return size;
    }
  }
  const bool has_labels = length == max_size + 1 && winner.as_numbers;
  return std::clamp<std::size_t>(length, min_size, max_size + (has_labels ? 1 : 0));
}

// A bare row is a row of blanks only in a grid that writes its other blanks the same way.
void RowCollector::drop_separators(std::size_t size) {
  std::vector<Cell> written;
  std::size_t others = 0;
  for (const Row& row : rows_) {
    if (row.is_bare || ++others > size) continue;
    written.insert(
        written.end(), row.cells.begin(),
        row.cells.begin() + static_cast<std::ptrdiff_t>(std::min(size, row.cells.size())));
  }
  if (others == 0) return;
  std::erase_if(rows_, [&](const Row& row) {
    if (!row.is_bare) return false;
    const bool is_sixteen_dashes = size == 16 && row.cells.front() == '-';
    return !fits(row, size) ||
           (!is_sixteen_dashes && std::ranges::count(written, row.cells.front()) == 0);
  });
}

/// The row after the last blank line within the grid, if that is no place for one; otherwise 0.
std::size_t RowCollector::suspect_gap(std::size_t size) const {
  const auto band =
      static_cast<std::size_t>(shape_.value_or(Shape::of_size(static_cast<int>(size))).box_rows());
  const auto first = rows_.begin() + 1;
  const auto end = rows_.begin() + static_cast<std::ptrdiff_t>(size);
  if (std::all_of(first, end, [](const Row& row) { return row.after_blank_line; })) return 0;
  for (std::size_t row = size - 1; row > 0; --row) {
    if (rows_[row].after_blank_line) return row % band == 0 ? 0 : row;
  }
  return 0;
}

std::optional<Record> RowCollector::take(bool closed) {
  const auto filled = static_cast<std::size_t>(std::ranges::count(rows_, false, &Row::is_bare));
  if (rows_.empty()) return std::nullopt;
  const std::size_t length = likely_size();
  if (!closed && rows_.size() < length) return std::nullopt;
  const Labels labels = remove_labels(rows_, length, closed || after_blank_line_, shape_);
  if (labels == Labels::undecided) return std::nullopt;
  if (labels == Labels::possible) {
    const Shape smaller = Shape::of_size(static_cast<int>(length) - 1);
    const std::size_t line = take_rows(length, length).line;
    return faulty(
        fmt::format("the first row and column may be labels; pass --box {}x{} if they are, "
                    "or --box 1x{} if they are not",
                    smaller.box_rows(), smaller.box_columns(), length),
        line);
  }
  const bool lost_column = labels == Labels::removed_from_rows && !shape_;
  const std::size_t size = std::min<std::size_t>(length - (lost_column ? 1 : 0), max_size);
  if (labels == Labels::removed_from_rows || labels == Labels::removed_header)
    return take_rows(size, size);
  drop_separators(size);
  if (filled == 0 && (rows_.size() < size || !fits(rows_.front(), size) ||
                      rows_.front().cells.front() == empty_cell)) {
    // Spreadsheets leave any number of empty rows, of which only the last few can start a grid.
    rows_.erase(rows_.begin(), closed ? rows_.end() : rows_.begin() + 1);
    return std::nullopt;
  }
  if (rows_.size() < size)
    return closed ? std::optional(take_rows(rows_.size(), size)) : std::nullopt;

  const std::size_t gap = suspect_gap(size);
  const bool may_be_separator = rows_.front().is_bare && rows_.front().cells.front() == empty_cell;
  if (gap == 0 && !may_be_separator) return take_rows(size, size);
  if (rows_.size() == size)
    return closed || after_blank_line_ ? std::optional(take_rows(size, size)) : std::nullopt;
  const bool runs_on = !rows_[size].after_blank_line && !rows_[size].is_bare;
  if (!runs_on) return take_rows(size, size);
  if (!may_be_separator) return take_rows(gap, size);
  rows_.pop_front();
  return take(closed);
}

Record RowCollector::take_rows(std::size_t count, std::size_t size) {
  const auto end = rows_.begin() + static_cast<std::ptrdiff_t>(count);
  const std::vector<Row> rows(std::make_move_iterator(rows_.begin()), std::make_move_iterator(end));
  rows_.erase(rows_.begin(), end);
  std::vector<Digits> candidates;
  for (const Row& row : rows) {
    if (row.candidates.size() == size)
      candidates.insert(candidates.end(), row.candidates.begin(), row.candidates.end());
  }
  const auto is_open = [](Digits digits) { return !std::has_single_bit(digits); };
  const bool has_groups =
      candidates.size() == count * size && std::ranges::any_of(candidates, is_open);
  if (has_groups && count == size) {
    Record record = candidates_to_record(candidates, shape_);
    record.line = rows.front().line;
    return record;
  }
  std::vector<Cell> cells;
  for (const Row& row : rows) {
    if (!row.fault.empty() && has_groups) continue;
    if (!row.fault.empty()) return faulty(row.fault, row.line);
    if (!fits(row, size)) {
      return faulty(fmt::format("this row has {} cells, not {}; give each blank as '.' or 0",
                                row.cells.size(), size),
                    row.line);
    }
    cells.insert(cells.end(), row.cells.begin(),
                 row.cells.begin() + static_cast<std::ptrdiff_t>(size));
  }
  if (count < size) {
    return faulty(
        fmt::format("the grid ends here, after {} of {} rows; add the missing ones", count, size),
        rows.back().line);
  }
  Record record = to_record(cells, std::ranges::any_of(rows, &Row::as_numbers), shape_);
  record.line = rows[record.line].line;
  return record;
}

}  // namespace dlx::sudoku::detail
