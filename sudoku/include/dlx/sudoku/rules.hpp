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
/// Cells in the same place of different boxes differ. Any regions must all have one shape.
Rule disjoint_groups();
/// Those of a list such as "diagonal,anti-king", each once. "standard" drops those before it.
/// Throws `Error` at any name but those of the functions above.
std::vector<Rule> named(std::string_view names);
/// Any rule for the cells that share a side, but for the `exempt` pairs.
Rule between_neighbors(std::string name, std::function<bool(int, int)> allows,
                       std::vector<std::pair<int, int>> exempt = {});
/// These say that no mark is missing. A dot of either color exempts its cells from both of the
/// first two. The ratios that need a black dot are those of the grid's black dots, or else 2.
Rule all_white_dots_given();
Rule all_black_dots_given();
Rule all_xv_given();

/// No digit repeats. The rule's value is the sum, or 0.
Rule cage(std::vector<int> cells, std::optional<int> sum);
Rule extra_region(std::vector<int> cells);
Rule odd(int cell);
Rule even(int cell);
Rule white_dot(int first, int second, int difference = 1);
Rule black_dot(int first, int second, int ratio = 2);
/// A sum of 10 is drawn as X, and of 5 as V.
Rule xv(int first, int second, int sum);
/// Less, or greater, than each cell that shares a side with it and has no such mark itself.
Rule minimum(int cell);
Rule maximum(int cell);
/// The two lists of cells hold the same digits in order. The rule's cells are one after the other.
Rule clone(const std::vector<int>& cells, const std::vector<int>& copy);
/// The cells hold each of the digits, as often as it is listed or more. They are the rule's `more`.
Rule quadruple(std::vector<int> cells, std::vector<int> digits);
/// The digit says in which row the cell's column has the number of the cell's row. Likewise, in
/// which column its row has its column's number, and where its region has the number of its place.
Rule row_indexer(int cell);
Rule column_indexer(int cell);
Rule box_indexer(int cell);

// Lines. One may cross itself, or end where it starts. Digits may repeat, unless it says otherwise.

/// The digits rise from the bulb, which is the first cell. On a slow one they may also stay.
Rule thermometer(std::vector<int> cells);
Rule slow_thermometer(std::vector<int> cells);
/// The digits of the shaft add up to the number in the circle. The rule's value says how many of
/// its cells are the circle. A longer circle is read as a decimal number.
Rule arrow(const std::vector<int>& circle, const std::vector<int>& shaft);
/// The digits at the two ends add up to as much as the others.
Rule double_arrow(std::vector<int> cells);
/// The other digits lie strictly between those at the two ends.
Rule between_line(std::vector<int> cells);
/// It reads the same from both ends.
Rule palindrome(std::vector<int> cells);
/// Digits that are as far from the two ends make the same sum, which is any middle digit too.
Rule zipper(std::vector<int> cells);
/// Each stretch within one region has the same sum.
Rule region_sum_line(std::vector<int> cells);
/// Neighbors on it differ by `difference` or more. That is 5 on a German line, and 4 on a Dutch
/// one.
Rule whispers(std::vector<int> cells, int difference = 5);
/// Its digits differ, and make a run in some order. On a nabner line no two are even consecutive.
Rule renban(std::vector<int> cells);
Rule nabner(std::vector<int> cells);
/// Any three in a row have a low, a middle and a high digit. If the size does not divide by 3, it
/// is the middle digits that are more or fewer.
Rule entropic_line(std::vector<int> cells);
/// Any three in a row leave different remainders when divided by 3.
Rule modular_line(std::vector<int> cells);

// Clues outside the grid. The cells are a whole row, column or diagonal, from the clue on.

/// The digits of a diagonal have this sum. Its `more` is the step down and across, each 1 or -1,
/// which a diagonal of one cell does not show.
Rule little_killer(std::vector<int> cells, int sum, std::pair<int, int> step);
/// The digits between 1 and the highest have this sum.
Rule sandwich(std::vector<int> cells, int sum);
/// The first digit says how many digits, from the first on, have this sum.
Rule x_sum(std::vector<int> cells, int sum);
/// So many digits are higher than all before them.
Rule skyscraper(std::vector<int> cells, int seen);

}  // namespace dlx::sudoku::rules
