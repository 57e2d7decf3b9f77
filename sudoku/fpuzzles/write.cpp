#include "fpuzzles/drawings.hpp"
#include "fpuzzles/lz_string.hpp"
#include "fpuzzles/marks.hpp"
#include "model/digits.hpp"

#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/writer.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace dlx::sudoku {
namespace {

using detail::Json;

Json cell_as_json(const Grid& puzzle, int cell) {
  Json entry = Json::object();
  const Digits candidates = puzzle.candidates(cell);
  if (candidates == 0) throw Error("f-puzzles cannot say that a cell has no candidates");
  if (puzzle.digit(cell) != 0) {
    entry = {{"value", puzzle.digit(cell)}, {"given", true}};
  } else if (candidates != puzzle.all_digits()) {
    detail::for_each_digit(candidates,
                           [&](int digit) { entry["givenPencilMarks"].push_back(digit); });
  }
  const int region = puzzle.region(cell);
  if (region != Shape::of_size(puzzle.shape().size()).box(cell))
    entry["region"] = region == no_region ? Json() : Json(region);
  return entry;
}

void write_rule(Json& json, const Grid& puzzle, const Rule& rule) {
  using Form = detail::RuleKind::Form;
  const Shape shape = puzzle.shape();
  if (rule.name == "windoku") {
    for (const auto& cells : rules::windows(shape))
      write_rule(json, puzzle, rules::extra_region(cells));
    return;
  }
  const detail::RuleKind* const kind = detail::kind_of(rule);
  if (kind == nullptr || rule.cells.empty() != (kind->form <= Form::negative))
    throw Error(fmt::format("f-puzzles cannot hold the rule {}", quote(rule.name)));
  const auto is_dot = [](const Rule& other) { return other.name.ends_with("-dot"); };
  if (rule.name == "non-consecutive" && std::ranges::any_of(puzzle.rules(), is_dot))
    throw Error("f-puzzles cannot hold non-consecutive beside dots, which it would exempt");
  const std::string key(rule.name == "diagonal" && rule.value < 0 ? "diagonal+" : kind->key);
  if (kind->form == Form::flag) {
    json[key] = true;
  } else if (kind->form == Form::negative) {
    json["negative"].push_back(key);
  } else {
    json[key].push_back(detail::fpuzzles::write_mark(*kind, rule, shape));
    detail::fpuzzles::add_drawings(json, rule, shape);
  }
}

Json puzzle_as_json(const Grid& puzzle, const Heading& heading) {
  const Shape shape = puzzle.shape();
  Json json = {{"size", shape.size()}};
  if (!heading.title.empty()) json["title"] = heading.title;
  if (!heading.author.empty()) json["author"] = heading.author;
  json["ruleset"] = fmt::format("{}", fmt::join(rules_in_words(puzzle, heading), "\n"));
  for (int cell = 0; cell < shape.cells(); ++cell)
    json["grid"][shape.row(cell)].push_back(cell_as_json(puzzle, cell));
  for (const Rule& rule : puzzle.rules()) write_rule(json, puzzle, rule);
  return json;
}

}  // namespace

std::string to_fpuzzles(const Grid& puzzle, const Heading& heading) {
  return puzzle_as_json(puzzle, heading).dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string to_link(const Grid& puzzle, const Heading& heading) {
  std::string link = "https://sudokupad.app/fpuzzles";
  for (const char c : detail::pack_lz_string(to_fpuzzles(puzzle, heading)))
    link += c == '+' ? "%2B" : c == '/' ? "%2F" : std::string(1, c);
  return link;
}

}  // namespace dlx::sudoku
