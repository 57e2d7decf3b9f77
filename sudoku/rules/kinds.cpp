#include "rules/kinds.hpp"

#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/writer.hpp>

#include <algorithm>
#include <array>

namespace dlx::sudoku {
namespace detail {
namespace {

using Form = RuleKind::Form;

template <Rule (*Make)()>
Rule unmarked(const Mark& /*mark*/) {
  return Make();
}

template <Rule (*Make)(int)>
Rule on_cell(const Mark& mark) {
  return Make(mark.cells.front());
}

template <Rule (*Make)(std::vector<int>)>
Rule on_cells(const Mark& mark) {
  return Make(mark.cells);
}

template <Rule (*Make)(std::vector<int>, int)>
Rule with_clue(const Mark& mark) {
  return Make(mark.cells, mark.value.value());
}

template <Rule (*Make)(int, int, int), int Usual>
Rule on_pair(const Mark& mark) {
  return Make(mark.cells[0], mark.cells[1], mark.value.value_or(Usual));
}

/// The usual difference is half the size, rounded up, and on a Dutch line one less.
template <int Less>
Rule whispers_of(const Mark& mark) {
  return rules::whispers(mark.cells, mark.value.value_or((mark.shape.size() + 1) / 2 - Less));
}

/// Of two with one name, the first is written.
constexpr auto kinds = std::to_array<RuleKind>({
    {"diagonal", "diagonal-", Form::flag, unmarked<rules::falling_diagonal>, "No digit repeats on a marked diagonal."},
    {"diagonal", "diagonal+", Form::flag, unmarked<rules::rising_diagonal>, ""},
    {"anti-knight", "antiknight", Form::flag, unmarked<rules::anti_knight>, "Cells that are a knight's move apart differ."},
    {"anti-king", "antiking", Form::flag, unmarked<rules::anti_king>, "Cells that are a king's move apart differ."},
    {"disjoint-groups", "disjointgroups", Form::flag, unmarked<rules::disjoint_groups>, "Disjoint groups: cells in the same place of different boxes differ."},
    {"non-consecutive", "nonconsecutive", Form::flag, unmarked<rules::non_consecutive>, "Cells that share a side never hold consecutive digits."},
    {"all-white-dots-given", "nonconsecutive", Form::flag, unmarked<rules::all_white_dots_given>, "Cells that share a side without a dot never hold consecutive digits."},
    {"all-black-dots-given", "ratio", Form::negative, unmarked<rules::all_black_dots_given>, "Cells that share a side without a dot never have the ratio of a black dot."},
    {"all-xv-given", "xv", Form::negative, unmarked<rules::all_xv_given>, "Cells that share a side without an X or a V never add up to 5 or 10."},
    {"extra-region", "extraregion", Form::area, on_cells<rules::extra_region>, "No digit repeats in a shaded area."},
    {"cage", "killercage", Form::area, [](const Mark& mark) { return rules::cage(mark.cells, mark.value == 0 ? std::nullopt : mark.value); }, "The digits in a cage differ, and add up to any number in its corner."},
    {"odd", "odd", Form::cell, on_cell<rules::odd>, "A grey circle holds an odd digit."},
    {"even", "even", Form::cell, on_cell<rules::even>, "A grey square holds an even digit."},
    {"minimum", "minimum", Form::cell, on_cell<rules::minimum>, "A grey cell whose tips point in is less than each cell beyond a tip."},
    {"maximum", "maximum", Form::cell, on_cell<rules::maximum>, "A grey cell whose tips point out is greater than each cell beyond a tip."},
    {"white-dot", "difference", Form::pair, on_pair<rules::white_dot, 1>, "Digits joined by a white dot differ by its number, or else by 1."},
    {"black-dot", "ratio", Form::pair, on_pair<rules::black_dot, 2>, "Of digits joined by a black dot, one is the other times its number, or else times 2."},
    {"xv", "xv", Form::pair, on_pair<rules::xv, 10>, "Digits joined by an X add up to 10, and by a V to 5."},
    {"clone", "clone", Form::clone, [](const Mark& mark) { return rules::clone(mark.cells, mark.more); }, "Clones: areas of the same shape and shade hold the same digits in the same places."},
    {"quadruple", "quadruple", Form::quadruple, [](const Mark& mark) { return rules::quadruple(mark.cells, mark.more); }, "The digits in a circle on a corner are all in the cells around it."},
    {"row-indexer", "rowindexer", Form::cells, on_cell<rules::row_indexer>, "A green cell in row R says in which row its column has the digit R.", "#7cc77c", "Row Indexer"},
    {"column-indexer", "columnindexer", Form::cells, on_cell<rules::column_indexer>, "A red cell in column C says in which column its row has the digit C.", "#c77c7c", "Column Indexer"},
    {"box-indexer", "boxindexer", Form::cells, on_cell<rules::box_indexer>, "A blue cell at place P of its box says at which place the box has the digit P.", "#7c7cc7", "Box Indexer"},
    {"thermometer", "thermometer", Form::line, on_cells<rules::thermometer>, "Along a grey thermometer the digits rise from the bulb.", "#d3d6db"},
    {"slow-thermometer", "slowthermometer", Form::line, on_cells<rules::slow_thermometer>, "Along a blue, slow thermometer the digits rise or stay, from the bulb.", "#a9c5f5", "Slow Thermometer"},
    {"arrow", "arrow", Form::arrow, [](const Mark& mark) { return rules::arrow(mark.cells, mark.more); }, "The digits along an arrow add up to the number in its circle.", "#9aa0a8"},
    {"double-arrow", "doublearrow", Form::line, on_cells<rules::double_arrow>, "The digits on a dark pink line add up to as much as the two in its circles.", "#c54b8b", "Double Arrow"},
    {"between-line", "betweenline", Form::line, on_cells<rules::between_line>, "The digits on a grey line between two circles lie strictly between those in the circles.", "#9aa0a8"},
    {"palindrome", "palindrome", Form::line, on_cells<rules::palindrome>, "A plain grey line is a palindrome: it reads the same from both ends.", "#c2c6cc"},
    {"zipper", "zipperline", Form::line, on_cells<rules::zipper>, "On a lavender zipper line, digits as far from the middle make the same sum, which is any middle digit too.", "#cdb1ec", "Zipper Line"},
    {"region-sum-line", "regionsumline", Form::line, on_cells<rules::region_sum_line>, "Region borders cut a blue line into stretches with the same sum.", "#6fd6ff", "Region Sum Line"},
    {"whispers", "whispers", Form::line, whispers_of<0>, "Neighbors on a green whispers line differ by {} or more.", "#79e679", "German Whispers"},
    {"whispers", "germanwhispers", Form::line, whispers_of<0>, ""},
    {"whispers", "dutchwhispers", Form::line, whispers_of<1>, ""},
    {"renban", "renban", Form::line, on_cells<rules::renban>, "A pink renban line holds a run of consecutive digits, in any order.", "#f29df2", "Renban"},
    {"nabner", "nabner", Form::line, on_cells<rules::nabner>, "No two digits on a yellow nabner line are equal or consecutive.", "#e3dc72", "Nabner"},
    {"entropic-line", "entropicline", Form::line, on_cells<rules::entropic_line>, "Any three cells in a row on a peach entropic line hold a low, a middle and a high digit.", "#ffccaa", "Entropic Line"},
    {"modular-line", "modularline", Form::line, on_cells<rules::modular_line>, "Any three digits in a row on a teal modular line leave different remainders when divided by 3.", "#66cccc", "Modular Line"},
    {"little-killer", "littlekillersum", Form::beside_diagonal, [](const Mark& mark) { return rules::little_killer(mark.cells, mark.value.value(), {mark.more[0], mark.more[1]}); }, "Little killer: a number with a pointer is the sum of the cells that it points along. Digits may repeat."},
    {"sandwich", "sandwichsum", Form::beside_house, with_clue<rules::sandwich>, "Sandwich: a plain number outside is the sum of the digits between 1 and the highest in its row or column."},
    {"x-sum", "xsum", Form::beside_house, with_clue<rules::x_sum>, "X-sum: a number in a circle outside is the sum of the nearest X digits, where X is the first of them.", "", "X Sum"},
    {"skyscraper", "skyscraper", Form::beside_house, with_clue<rules::skyscraper>, "Skyscraper: a number in a box outside counts the digits, from its side, that are higher than all before them.", "", "Skyscraper"},
});

}  // namespace

const RuleKind* kind_of(const Rule& rule) {
  const auto kind = std::ranges::find(kinds, rule.name, &RuleKind::name);
  return kind == kinds.end() ? nullptr : &*kind;
}

const RuleKind* kind_with_key(std::string_view key, bool is_negative) {
  const auto kind = std::ranges::find_if(kinds, [&](const RuleKind& each) {
    return each.key == key && (each.form == Form::negative) == is_negative;
  });
  return kind == kinds.end() ? nullptr : &*kind;
}

}  // namespace detail

std::string_view color_of(const Rule& rule) {
  const detail::RuleKind* const kind = detail::kind_of(rule);
  return kind == nullptr ? "" : kind->color;
}

}  // namespace dlx::sudoku
