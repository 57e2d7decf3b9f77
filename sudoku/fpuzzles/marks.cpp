#include "fpuzzles/marks.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace dlx::sudoku::detail::fpuzzles {
namespace {

using Form = RuleKind::Form;

std::string_view keys_of(const RuleKind& kind) {
  switch (kind.form) {
    case Form::cell:
      return " cell ";
    case Form::area:
      return kind.name == "cage" ? " cells value " : " cells ";
    case Form::pair:
      return " cells value ";
    case Form::line:
      return kind.name == "whispers" ? " lines value " : " lines ";
    case Form::arrow:
      return " cells lines ";
    case Form::clone:
      return " cells cloneCells ";
    case Form::quadruple:
      return " cells values ";
    case Form::beside_house:
      return " cell value ";
    case Form::beside_diagonal:
      return " cell cells direction value ";
    default:
      return " cells ";
  }
}

std::optional<int> value_of(const RuleKind& kind, const Json& mark) {
  const Json& value = member(mark, "value");
  const std::string text = lower_case(trim(text_of(value)));
  if (kind.name == "xv") {
    if (text != "x" && text != "v") throw Error(quote(text_of(value)) + " is neither X nor V");
    return text == "x" ? 10 : 5;
  }
  const bool may_be_unknown = kind.form != Form::pair && kind.form != Form::line;
  if ((!value.is_number() && says_nothing(value)) || (text == "?" && may_be_unknown))
    return std::nullopt;
  return number(value);
}

std::string direction_of(Place step) {
  return {step.row > 0 ? 'D' : 'U', step.column > 0 ? 'R' : 'L'};
}

Place step_of(const RuleKind& kind, const Json& mark, Place clue, int size) {
  const auto inwards = [size](int place) { return place == 0 ? 1 : place == size + 1 ? -1 : 0; };
  if (kind.form == Form::beside_house) return {inwards(clue.row), inwards(clue.column)};
  const std::string direction = text_of(member(mark, "direction"));
  for (const Place step : {Place{1, 1}, Place{1, -1}, Place{-1, 1}, Place{-1, -1}}) {
    if (lower_case(direction) == lower_case(direction_of(step))) return step;
  }
  throw Error(quote(direction) + " is no direction; give UL, UR, DL or DR");
}

/// Gives it the cells that its clue looks along, and the step between them.
void look_inwards(const RuleKind& kind, const Json& mark, Mark& read) {
  const Place clue = Place::named(member(mark, "cell")).value_or(Place{1, 1});
  const Place step = step_of(kind, mark, clue, read.shape.size());
  const bool is_straight = (step.row == 0) != (step.column == 0);
  if (clue.cell(read.shape) || !(clue + step).cell(read.shape) ||
      is_straight != (kind.form == Form::beside_house)) {
    throw Error(fmt::format("a clue at {} looks along no {}; put it just outside the grid",
                            quote(text_of(member(mark, "cell"))),
                            kind.form == Form::beside_house ? "row or column" : "diagonal"));
  }
  for (Place place = clue + step; const auto cell = place.cell(read.shape); place = place + step)
    read.cells.push_back(*cell);
  read.more = {step.row, step.column};
  const Json& listed = member(mark, "cells");
  if (!says_nothing(listed) &&
      !std::ranges::is_permutation(cells_named(read.shape, listed), read.cells))
    throw Error(fmt::format("the clue at {} lists other cells than it points along", clue.name()));
}

/// An arrow's line starts in its circle, whose number is read from the left or the top.
std::vector<Mark> arrows_of(const Json& mark, Shape shape) {
  std::vector<Mark> arrows;
  for (const Json& line : list(member(mark, "lines"))) {
    Mark arrow{shape, cells_named(shape, member(mark, "cells")), {}, cells_named(shape, line)};
    std::ranges::sort(arrow.cells);
    if (std::ranges::count(arrow.cells, arrow.more.front()) != 0)
      arrow.more.erase(arrow.more.begin());
    if (!arrow.more.empty()) arrows.push_back(std::move(arrow));
  }
  return arrows;
}

std::vector<Mark> marks_of(const RuleKind& kind, const Json& mark, Shape shape) {
  if (kind.form == Form::arrow) return arrows_of(mark, shape);
  if (kind.form == Form::cell) return {{shape, {cell_named(shape, member(mark, "cell"))}}};
  Mark read{shape, {}, is_listed(keys_of(kind), "value") ? value_of(kind, mark) : std::nullopt};
  std::vector<Mark> marks;
  if (kind.form == Form::line) {
    for (const Json& line : list(member(mark, "lines")))
      marks.push_back({shape, cells_named(shape, line), read.value});
    if (marks.empty()) throw Error("a mark has no lines");
  } else if (kind.form == Form::beside_house || kind.form == Form::beside_diagonal) {
    look_inwards(kind, mark, read);
    if (read.value) marks = {read};
  } else if (kind.form == Form::cells) {
    for (const int cell : cells_named(shape, member(mark, "cells")))
      marks.push_back({shape, {cell}});
  } else {
    read.cells = cells_named(shape, member(mark, "cells"));
    if (kind.form == Form::pair && read.cells.size() != 2)
      throw Error("a mark is not between two cells");
    if (kind.form == Form::clone) read.more = cells_named(shape, member(mark, "cloneCells"));
    for (const Json& digit : list(member(mark, "values"))) read.more.push_back(number(digit));
    marks = {read};
  }
  return marks;
}

int steps_apart(Shape shape, int a, int b) {
  return std::abs(shape.row(a) - shape.row(b)) + std::abs(shape.column(a) - shape.column(b));
}

}  // namespace

std::vector<std::string> unknown_keys(const RuleKind& kind, const Json& mark) {
  constexpr std::string_view of_style = " outlineC fontC baseC width height size angle ";
  std::vector<std::string> unknown;
  for (const auto& field : mark.items()) {
    const bool is_known = is_listed(keys_of(kind), field.key()) || is_listed(of_style, field.key());
    // Even false may switch a part of the rule off.
    if (!is_known && (field.value().is_boolean() || !says_nothing(field.value())))
      unknown.push_back(fmt::format("{} {}", kind.key, field.key()));
  }
  return unknown;
}

std::vector<Rule> read_mark(const RuleKind& kind, const Json& mark, Shape shape) {
  std::vector<Rule> rules;
  for (const Mark& read : marks_of(kind, mark, shape)) rules.push_back(kind.make(read));
  return rules;
}

Json names_of(Shape shape, std::span<const int> cells) {
  Json names = Json::array();
  for (const int cell : cells) names.push_back(Place::of(shape, cell).name());
  return names;
}

Json write_mark(const RuleKind& kind, const Rule& rule, Shape shape) {
  const std::span<const int> cells = rule.cells;
  Json mark = Json::object();
  if (kind.form == Form::cell) {
    mark["cell"] = names_of(shape, cells).front();
  } else if (kind.form == Form::line) {
    mark["lines"].push_back(names_of(shape, cells));
  } else if (kind.form == Form::arrow) {
    const auto circle = cells.first(rule.value);
    std::vector<int> line(cells.begin() + rule.value, cells.end());
    if (!std::ranges::is_sorted(circle))
      throw Error("f-puzzles reads an arrow's circle from the left or the top");
    line.insert(line.begin(), std::ranges::min(circle, {}, [&](int cell) {
                  return steps_apart(shape, cell, line[0]);
                }));
    mark["cells"] = names_of(shape, circle);
    mark["lines"].push_back(names_of(shape, line));
  } else if (kind.form == Form::clone) {
    mark["cells"] = names_of(shape, cells.first(cells.size() / 2));
    mark["cloneCells"] = names_of(shape, cells.last(cells.size() / 2));
  } else {
    if (is_listed(keys_of(kind), "cell")) mark["cell"] = place_of_clue(shape, rule).name();
    if (is_listed(keys_of(kind), "cells")) mark["cells"] = names_of(shape, cells);
    if (kind.form == Form::beside_diagonal)
      mark["direction"] = direction_of({rule.more.at(0), rule.more.at(1)});
    if (kind.form == Form::quadruple) mark["values"] = rule.more;
  }
  if (kind.name == "xv") {
    if (rule.value != 5 && rule.value != 10)
      throw Error("f-puzzles has no mark for a sum of two cells but X and V");
    mark["value"] = rule.value == 10 ? "X" : "V";
  } else if (is_listed(keys_of(kind), "value")) {
    // A number would be shown on a dot.
    const bool goes_unsaid = (kind.form == Form::area || kind.form == Form::pair) &&
                             kind.make({shape, rule.cells}).value == rule.value;
    if (!goes_unsaid) mark["value"] = std::to_string(rule.value);
  }
  return mark;
}

}  // namespace dlx::sudoku::detail::fpuzzles
