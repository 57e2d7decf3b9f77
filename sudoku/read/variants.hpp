#pragma once

#include "model/constraints.hpp"
#include "read/cells.hpp"
#include "read/remarks.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Puzzles with rules of their own. Read as plain grids they would get wrong answers, so what looks
// like one is read as one, or refused.
namespace dlx::sudoku::detail {

/// The puzzle of a line, if it is a killer, a game ID or from f-puzzles.
std::optional<Record> read_variant(std::string_view line, std::optional<Shape> shape,
                                   const Remarks& remarks);
/// Whether a section of this name, in small letters, adds rules to the puzzle.
bool is_section_of_rules(std::string_view name);

/// Whether `cells` are meant as the labels of a jigsaw's regions, even if they have a slip.
bool are_regions(std::span<const Cell> cells);
inline constexpr std::string_view regions_fault =
    "these are the regions of a jigsaw Sudoku; put them on one line after its givens";
inline constexpr std::string_view second_puzzle_fault =
    "this line has a second puzzle; give each a line of its own";
Record with_regions(Record givens, std::span<const Cell> labels);

// The rest throw `Error`, with the cause alone.
Grid read_short_killer(std::string_view text, std::optional<Shape> shape);
Grid read_long_killer(std::string_view text, std::optional<Shape> shape);
Grid read_game_id(std::string_view text, std::optional<Shape> shape);

/// The shape that was asked for, which must have this size, or else the usual one.
Shape shape_for(int size, std::optional<Shape> shape);
/// Those of a list such as "diagonal,windoku", unless it has them.
void add_rules(Grid& grid, std::string_view names);
/// 0 is a blank.
void set_given(Grid& grid, int cell, int digit);
/// Any numbers will do as labels, if each region has a cell for each digit.
void set_jigsaw(Grid& grid, std::vector<int> labels);

/// In a short killer: the pointers by row and column around a cell, and the sums from 0.
inline constexpr std::string_view killer_pointers = "`^'< >,v.";
inline constexpr std::string_view killer_sums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// A game ID goes through the sides between cells, and gives the number of open ones before each
/// wall. Its last letter is a long run with no wall after it. One more wall ends the list.
std::vector<std::pair<int, int>> sides_in_solo_order(Shape shape);
inline constexpr std::string_view solo_runs = "_abcdefghijklmnopqrstuvwxyz";
/// As Solo reads a z. It writes one for a run of 25, though.
inline constexpr std::size_t longest_solo_run = 26;

}  // namespace dlx::sudoku::detail
