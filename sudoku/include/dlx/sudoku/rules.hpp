#pragma once

#include <dlx/sudoku/encoder.hpp>

#include <string_view>
#include <utility>
#include <vector>

// The rules of variants, for `Grid::add_rule`. A rule's name is that of its function, with dashes.
namespace dlx::sudoku::rules {

/// From the top left, and from the top right. Both are named "diagonal", with the value 1 or -1.
Rule falling_diagonal();
Rule rising_diagonal();
/// Cells that are a knight's or a king's move apart differ.
Rule anti_knight();
Rule anti_king();
/// Windows of the size of a box, each one cell from the next and from the rim, hold every digit.
/// The boxes must be square.
Rule windoku();
std::vector<std::vector<int>> windows(Shape shape);
/// Cells that share a side do not differ by 1.
Rule non_consecutive();
/// Those of a list such as "diagonal,anti-king", each once. "standard" drops those before it.
/// Throws `Error` at any name but those of the functions above.
std::vector<Rule> named(std::string_view names);
/// Any rule for the cells that share a side, but for the `exempt` pairs.
Rule between_neighbors(std::string name, std::function<bool(int, int)> allows,
                       std::vector<std::pair<int, int>> exempt = {});

/// No digit repeats. The rule's value is the sum, or 0.
Rule cage(std::vector<int> cells, std::optional<int> sum);
Rule extra_region(std::vector<int> cells);
/// The digits rise from the bulb, which is the first cell.
Rule thermometer(std::vector<int> cells);
/// The digits of the shaft add up to the number in the circle. The rule's value says how many of
/// its cells are the circle. A longer circle is read as a decimal number.
Rule arrow(const std::vector<int>& circle, const std::vector<int>& shaft);
Rule odd(int cell);
Rule even(int cell);
Rule white_dot(int first, int second, int difference = 1);
Rule black_dot(int first, int second, int ratio = 2);
/// A sum of 10 is drawn as X, and of 5 as V.
Rule xv(int first, int second, int sum);

}  // namespace dlx::sudoku::rules
