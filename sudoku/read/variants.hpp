#pragma once

#include "read/cells.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Puzzles with rules of their own. Read as plain grids they would get wrong answers, so they are
// told apart in order to be refused.
namespace dlx::sudoku::detail {

/// Whether `cells` label the regions of a jigsaw: N labels, on N cells each that hang together.
bool are_regions(std::span<const Cell> cells);
inline constexpr std::string_view regions_fault =
    "this has the regions of a jigsaw Sudoku, which dlx does not read; give a plain puzzle";

/// Why a line is refused, if it is a killer, an f-puzzles file or one of Solo's game IDs.
std::optional<std::string> variant_fault(std::string_view line);
/// Whether a section of this name, in small letters, adds rules to the puzzle.
bool is_section_of_rules(std::string_view name);

}  // namespace dlx::sudoku::detail
