#pragma once

#include <dlx/sudoku/reader.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace dlx::sudoku::detail {

/// A cell as it was written: one character, or `first_number` plus a number above 9. An empty cell
/// of a spreadsheet is a space. What a character means shows only in the whole grid.
using Cell = unsigned char;
inline constexpr Cell first_number = 128;
inline constexpr Cell empty_cell = ' ';

constexpr bool is_blank(Cell cell) {
  return cell == '.' || cell == '_' || cell == '-' || cell == '*' || cell == empty_cell;
}
constexpr bool is_digit(Cell cell) { return cell >= '0' && cell <= '9'; }
constexpr bool is_letter(Cell cell) { return (cell | 0x20) >= 'a' && (cell | 0x20) <= 'z'; }

inline std::span<const Cell> as_cells(std::string_view text) {
  return {reinterpret_cast<const Cell*>(text.data()), text.size()};
}

inline Record faulty(std::string fault, std::size_t line = 0) {
  return {std::nullopt, {}, line, std::move(fault)};
}

/// The size of a grid with so many cells, or 0.
int size_of(std::size_t cells);

/// The grid that `cells` spell, or a fault. The record's `line` is the row of the fault, from 0.
/// `as_numbers` says that the cells were written apart, so that 10 would be one.
Record to_record(std::span<const Cell> cells, bool as_numbers, std::optional<Shape> shape);

/// The same for 729 pencil marks: nine characters a cell, with digit d in place d if it is a
/// candidate.
Record pencil_marks_to_record(std::string_view marks);

}  // namespace dlx::sudoku::detail
