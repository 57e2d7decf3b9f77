#pragma once

#include "read/remarks.hpp"

#include <dlx/sudoku/reader.hpp>

// Addresses of web pages, which may hold a puzzle and say what kind it is.
namespace dlx::sudoku::detail {

/// The first link of a line, or nothing.
std::string_view find_link(std::string_view line);
/// Without the escapes, such as %2B, of an address.
std::string unescaped(std::string_view text);

/// The packed puzzle of a link to f-puzzles or SudokuPad, or of one that has lost its address.
std::optional<std::string> packed_puzzle(std::string_view line);

/// Gives the grid that stands in `link` as `cells` the rules that its page names. It gets a fault
/// if anything else there could be a rule.
Record with_rules_of_link(Record record, std::string_view link, std::string_view cells,
                          const Remarks& remarks);

/// Of a line that holds no puzzle: whether it has a link that stands for one, and not for a source.
bool points_to_puzzle(std::string_view line);

}  // namespace dlx::sudoku::detail
