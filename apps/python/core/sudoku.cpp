#include "search.hpp"

#include "draw/grid_picture.hpp"

#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/draft.hpp>
#include <dlx/sudoku/generate.hpp>
#include <dlx/sudoku/reader.hpp>
#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/solve.hpp>
#include <dlx/sudoku/writer.hpp>

#include <sstream>

namespace dlx::python {
namespace {

using sudoku::Grid;
using Box = std::optional<std::pair<int, int>>;

std::optional<sudoku::Shape> shape_of(const Box& box) {
  return box ? std::optional(sudoku::Shape(box->first, box->second)) : std::nullopt;
}

/// Each with its symbols.
nb::list read_grids(const nb::bytes& text, const std::string& name, const std::string& rules,
                    const Box& box, nb::handle warn) {
  std::istringstream input(std::string(text.c_str(), text.size()));
  sudoku::Reader reader(
      input, name, shape_of(box), [warn](const std::string& message) { warn(message); }, rules);
  nb::list grids;
  while (auto record = reader.next()) {
    if (!record->grid) throw Error(name, record->line, record->fault);
    grids.append(nb::make_tuple(std::move(*record->grid), record->symbols));
  }
  return grids;
}

std::vector<sudoku::Digits> candidates_of(const Grid& grid) {
  std::vector<sudoku::Digits> cells(grid.shape().cells());
  for (int cell = 0; cell < grid.shape().cells(); ++cell) cells[cell] = grid.candidates(cell);
  return cells;
}

Grid with_candidates(Grid grid, const std::vector<sudoku::Digits>& cells) {
  for (int cell = 0; cell < grid.shape().cells(); ++cell) grid.set_candidates(cell, cells.at(cell));
  return grid;
}

nb::tuple spare_of(const Grid& grid, Search& search) {
  const auto result =
      run(search, [&](const Settings& settings) { return spare_givens(grid, settings); });
  if (!result.value) return answer(result, nb::none());
  nb::list cells;
  for (const sudoku::Candidate given : *result.value) cells.append(given.cell);
  return answer(result, cells);
}

nb::tuple rating_of(const Grid& grid, Search& search) {
  const auto result = run(search, [&](const Settings& settings) { return rate(grid, settings); });
  const std::optional<sudoku::Level> level = result.value.level;
  if (!level) return answer(result, nb::none());
  return answer(result, nb::make_tuple(to_string(*level), result.value.technique));
}

nb::tuple score_of(const Grid& grid, Search& search, bool minimizes, scoring::Weights weights) {
  const auto result = run(search, [&](const Settings& settings) {
    const scoring::Scorer scorer(
        {.goal = minimizes ? Goal::minimize : Goal::maximize, .weights = std::move(weights)},
        grid.shape());
    return scorer.best(grid, settings);
  });
  const auto& best = result.value.best;
  if (best.empty()) return answer(result, nb::none());
  return answer(result, nb::make_tuple(best.front().score, Grid(best.front().grid)));
}

nb::tuple make_puzzles(Search& search, std::size_t count, std::uint64_t seed, int size,
                       const std::string& rules, bool symmetric, std::optional<int> clues,
                       std::optional<sudoku::Level> level, sudoku::Kind kind) {
  const sudoku::GenerateQuery query{.puzzles = count,
                                    .seed = seed,
                                    .shape = sudoku::Shape::of_size(size),
                                    .symmetric = symmetric,
                                    .clues = clues,
                                    .unique = true,
                                    .level = level,
                                    .kind = kind,
                                    .more_rules = sudoku::rules::named(rules)};
  const auto result =
      run(search, [&](const Settings& settings) { return generate(settings, query); });
  nb::list lines;
  for (const Grid& puzzle : result.value) lines.append(puzzle_line(puzzle, kind));
  return answer(result, lines);
}

}  // namespace

void bind_sudoku(nb::module_& core) {
  using sudoku::Kind;
  using sudoku::Level;
  const nb::arg any;
  nb::enum_<Kind>(core, "Kind")
      .value("classic", Kind::classic)
      .value("killer", Kind::killer)
      .value("jigsaw", Kind::jigsaw);
  nb::enum_<Level>(core, "Level")
      .value("easy", Level::easy)
      .value("medium", Level::medium)
      .value("hard", Level::hard)
      .value("expert", Level::expert);
  nb::class_<Grid>(core, "Grid")
      .def("candidates", candidates_of)
      .def("with_candidates", with_candidates)
      .def("line",
           [](const Grid& grid, std::string_view symbols) { return to_line(grid, symbols); })
      .def("fpuzzles", [](const Grid& grid) { return to_fpuzzles(grid); })
      .def("link", [](const Grid& grid) { return to_link(grid); })
      .def("svg",
           [](const Grid& grid, const Grid& puzzle, std::string_view symbols, bool has_rings,
              bool has_marks) {
             return draw::svg_sheet(std::array{
                 draw::to_svg(draw::GridPicture{puzzle, grid, symbols, has_rings, "", has_marks})});
           })
      .def("solve",
           [](const Grid& grid, Search& search) {
             return answer(
                 run(search, [&](const Settings& settings) { return solve(grid, settings); }));
           })
      .def("for_each",
           [](const Grid& grid, Search& search, nb::handle visit) {
             const auto show = [visit](const Grid& solution) { return call_back(visit, solution); };
             return answer(run(search, [&](const Settings& settings) {
               return for_each_solution(grid, show, settings);
             }));
           })
      .def(
          "count",
          [](const Grid& grid, Search& search, std::optional<std::uint64_t> limit) {
            return answer(run(search, [&](const Settings& settings) {
              return count(grid, settings, {.limit = limit});
            }));
          },
          any, nb::arg().none())
      .def("true_candidates",
           [](const Grid& grid, Search& search) {
             return answer(run(search, [&](const Settings& settings) {
               return true_candidates(grid, settings);
             }));
           })
      .def("spare", spare_of)
      .def("rate", rating_of)
      .def("score", score_of);
  core.def("read_grids", read_grids, any, any, any, nb::arg().none(), any);
  core.def("generate", make_puzzles, any, any, any, any, any, any, nb::arg().none(),
           nb::arg().none(), any);
}

}  // namespace dlx::python
