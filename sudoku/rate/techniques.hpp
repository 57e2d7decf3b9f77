#pragma once

#include "rate/worksheet.hpp"

// Each of these makes one or more steps if it can, and returns whether it did.
namespace dlx::sudoku::detail {

bool hidden_singles(Worksheet& sheet);
bool naked_single(Worksheet& sheet);
bool locked_candidates(Worksheet& sheet);

/// Of 2 to 4 cells, digits or lines.
bool naked_subset(Worksheet& sheet, int size);
bool hidden_subset(Worksheet& sheet, int size);
bool fish(Worksheet& sheet, int size);
/// The pivot has 2 marks in an XY-wing, and 3 in an XYZ-wing.
bool wing(Worksheet& sheet, int marks_of_pivot);

/// What one rule of a variant says of one cell or of two.
bool limits_and_pairs(Worksheet& sheet);
bool sums_and_lines(Worksheet& sheet);
/// A killer's innies and outies, of up to so many cells that are not yet filled.
bool implied_sums(Worksheet& sheet, int most_blanks);

}  // namespace dlx::sudoku::detail
