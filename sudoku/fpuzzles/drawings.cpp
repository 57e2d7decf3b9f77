#include "fpuzzles/drawings.hpp"

#include "fpuzzles/marks.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace dlx::sudoku::detail::fpuzzles {
namespace {

bool has_form(const Rule& rule, RuleKind::Form form) {
  const RuleKind* const kind = kind_of(rule);
  return kind != nullptr && kind->form == form;
}

std::vector<Place> places_named(const Json& names) {
  std::vector<Place> places;
  for (const Json& name : list(names)) places.push_back(Place::named(name).value_or(Place{-1, -1}));
  return places;
}

bool is_on_rule(Shape shape, const Rule& rule, Place place) {
  return std::ranges::count(rule.cells, place.cell(shape).value_or(-1)) != 0;
}

/// Each of its steps must be one of a rule's line.
bool shows_lines(const Grid& grid, const Json& line) {
  const std::vector<Place> places = places_named(line);
  const auto is_stray = [&](Place from, Place to) {
    const auto is_step = [&](int a, int b) {
      return std::minmax({from, to}) ==
             std::minmax({Place::of(grid.shape(), a), Place::of(grid.shape(), b)});
    };
    return std::ranges::none_of(grid.rules(), [&](const Rule& rule) {
      return has_form(rule, RuleKind::Form::line) &&
             std::ranges::adjacent_find(rule.cells, is_step) != rule.cells.end();
    });
  };
  return std::ranges::adjacent_find(places, is_stray) == places.end();
}

}  // namespace

bool is_shaded_by_a_rule(const Grid& grid, int cell) {
  return std::ranges::any_of(grid.rules(), [&](const Rule& rule) {
    return (is_listed(" extra-region cage clone minimum maximum ", rule.name) ||
            has_form(rule, RuleKind::Form::cells)) &&
           std::ranges::count(rule.cells, cell) != 0;
  });
}

bool shows_a_rule(const Grid& grid, std::string_view key, const Json& drawing) {
  const Shape shape = grid.shape();
  if (key == "line") {
    const Json& lines = list(member(drawing, "lines"));
    return !lines.empty() && std::all_of(lines.begin(), lines.end(),
                                         [&](const Json& line) { return shows_lines(grid, line); });
  }
  const std::vector<Place> places = places_named(member(drawing, "cells"));
  if (places.empty()) return false;
  const std::string text = text_of(member(drawing, "value"));
  if (key == "cage") {
    return text.empty() && std::ranges::all_of(places, [&](Place place) {
             return is_shaded_by_a_rule(grid, place.cell(shape).value_or(-1));
           });
  }
  return std::ranges::any_of(grid.rules(), [&](const Rule& rule) {
    // f-puzzles has no signs for less and greater, so setters put one on a short thermometer.
    if (rule.name == "thermometer" && rule.cells.size() == 2 && places.size() == 2)
      return is_listed(" < > ^ v ", text) && is_on_rule(shape, rule, places[0]) &&
             is_on_rule(shape, rule, places[1]);
    const RuleKind* const kind = kind_of(rule);
    if (kind == nullptr || kind->drawn_as.empty() ||
        text_of(member(drawing, "fromConstraint")) != kind->drawn_as)
      return false;
    return kind->form == RuleKind::Form::beside_house ? places[0] == place_of_clue(shape, rule)
                                                      : is_on_rule(shape, rule, places[0]);
  });
}

void add_drawings(Json& puzzle, const Rule& rule, Shape shape) {
  const RuleKind& kind = *kind_of(rule);
  if (kind.drawn_as.empty()) return;
  const auto add = [&](const char* key, Json drawing) {
    drawing["fromConstraint"] = kind.drawn_as;
    puzzle[key].push_back(std::move(drawing));
  };
  const auto add_circle = [&](int cell, std::string_view fill) {
    add("circle", {{"cells", names_of(shape, {&cell, 1})},
                   {"baseC", fill},
                   {"outlineC", kind.color},
                   {"width", 0.8},
                   {"height", 0.8}});
  };
  if (kind.form == RuleKind::Form::line) {
    const bool has_circles = rule.name == "double-arrow";
    add("line", {{"lines", Json::array({names_of(shape, rule.cells)})},
                 {"outlineC", kind.color},
                 {"width", has_circles ? 0.1 : 0.3}});
    if (has_circles) add_circle(rule.cells.back(), "#ffffff");
    if (has_circles || rule.name == "slow-thermometer")
      add_circle(rule.cells.front(), has_circles ? "#ffffff" : kind.color);
  } else if (kind.form == RuleKind::Form::cells) {
    add("cage", {{"cells", names_of(shape, rule.cells)}, {"outlineC", kind.color}});
  } else {
    const Json place = Json::array({place_of_clue(shape, rule).name()});
    const char* const frame = rule.name == "x-sum" ? "\u25EF" : "\u25AF";
    add("text", {{"cells", place}, {"value", frame}, {"fontC", "#000000"}, {"size", 1.2}});
    add("text", {{"cells", place},
                 {"value", std::to_string(rule.value)},
                 {"fontC", "#000000"},
                 {"size", 0.7}});
  }
}

}  // namespace dlx::sudoku::detail::fpuzzles
