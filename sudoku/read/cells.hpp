#pragma once

#include <dlx/sudoku/reader.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace dlx::sudoku::detail {

inline constexpr auto nowhere = std::string_view::npos;

/// A cell as it was written: one character, or `first_number` plus a number above 9. An empty cell
/// of a spreadsheet is a space. What a character means shows only in the whole grid.
using Cell = unsigned char;
inline constexpr Cell first_number = 128;
inline constexpr Cell empty_cell = ' ';
/// Stands for a cell that is written in a way that no grid has.
inline constexpr Cell foreign_cell = 0x7f;

constexpr bool is_blank(Cell cell) {
  return cell == '.' || cell == '_' || cell == '-' || cell == '*' || cell == '?' ||
         cell == empty_cell;
}
constexpr bool is_digit(Cell cell) { return cell >= '0' && cell <= '9'; }
constexpr bool is_letter(Cell cell) { return (cell | 0x20) >= 'a' && (cell | 0x20) <= 'z'; }
constexpr bool is_cross(Cell cell) { return (cell | 0x20) == 'x'; }

inline std::span<const Cell> as_cells(std::string_view text) {
  return {reinterpret_cast<const Cell*>(text.data()), text.size()};
}

inline Record faulty(std::string fault, std::size_t line = 0) {
  return {std::nullopt, {}, line, std::move(fault)};
}

Record wrong_box(int size, Shape shape);

/// The size of a grid with so many cells, or 0.
int size_of(std::size_t cells);

/// Whether an X could be the blank of `cells`. Beside other blanks it is a slip, or a symbol.
bool has_crosses_for_blanks(std::span<const Cell> cells);
/// Whether the letters among `cells` could be symbols of a grid of this size rather than words.
bool has_only_symbols(std::span<const Cell> cells, std::size_t size);

/// The grid that `cells` spell, or a fault. The record's `line` is the row of the fault, from 0.
/// `as_numbers` says that the cells were written apart, so that 10 would be one.
Record to_record(std::span<const Cell> cells, bool as_numbers, std::optional<Shape> shape);

/// The same for pencil marks: a character for each cell and digit, which is that digit if it is a
/// candidate. Nothing if `marks` are none.
std::optional<Record> pencil_marks_to_record(std::string_view marks, std::optional<Shape> shape);

/// The same for a set of digits a cell.
Record candidates_to_record(std::span<const Digits> candidates, std::optional<Shape> shape);

}  // namespace dlx::sudoku::detail
