#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

#include <dlx/sudoku/generate.hpp>
#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/plain_search.hpp>
#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/solve.hpp>

#include <set>
#include <tuple>

namespace dlx::test {
namespace {

using sudoku::Grid;
using sudoku::Shape;

/// Grids with no, one and many solutions: random clues, some of them wrong, some as pencil marks.
std::vector<Grid> random_grids(std::size_t count) {
  Random random(1);
  std::vector<Grid> grids = sudoku::generate({}, {.puzzles = count / 2, .seed = 1}).value;
  for (const Grid& grid :
       sudoku::generate({}, {.puzzles = count / 2, .seed = 2, .clues = 30}).value)
    grids.push_back(grid);
  for (Grid& grid : grids) {
    const auto cell = static_cast<int>(random.below(81));
    if (random.below(3) == 0) grid.set_digit(cell, 1 + static_cast<int>(random.below(9)));
    for (auto marks = random.below(3) == 0 ? random.below(30) : 0; marks > 0; --marks) {
      const auto marked = static_cast<int>(random.below(81));
      if (grid.digit(marked) == 0)
        grid.set_candidates(
            marked, static_cast<sudoku::Digits>(random.word() | random.word() | random.word()));
    }
  }
  return grids;
}

}  // namespace

TEST_CASE("a plain search stops when its visitor has seen enough", "[sudoku]") {
  int wanted = 3;
  const auto result = for_each_completion(Grid(), sudoku::CellOrder::fullest_rows,
                                          [&](auto /*digits*/) { return --wanted > 0; });
  CHECK(result.value == 3);
  CHECK(result.status == Status::limit_reached);
}

TEST_CASE("the blank 9x9 grid has 324 items and 729 options", "[sudoku]") {
  const Problem problem = encode(Grid());
  CHECK(problem.item_count() == 324);
  CHECK(problem.option_count() == 729);
  CHECK(to_text(problem).ends_with("r9c9 r9#9 c9#9 b9#9\n"));
}

TEST_CASE("the 9x9 solver, the engine and plain search agree on random grids", "[sudoku]") {
  const std::vector<Grid> grids = random_grids(1000);
  std::vector<std::uint64_t> expected;
  std::set<std::uint64_t> kinds;
  for (const Grid& grid : grids) {
    expected.push_back(
        for_each_completion(grid, sudoku::CellOrder::fewest_candidates, [](auto /*digits*/) {
          return true;
        }).value);
    kinds.insert(std::min<std::uint64_t>(expected.back(), 2));
  }
  REQUIRE(kinds.size() == 3);
  const auto first_solutions = sudoku::solve(grids);
  for (Settings settings : every_way()) {
    if (settings.threads > 1) continue;
    if (settings.engine == Engine::simd) settings.engine = Engine::automatic;
    const auto counts = sudoku::count(grids, settings);
    const auto solutions = sudoku::solve(grids, settings);
    for (std::size_t i = 0; i < grids.size(); ++i) {
      INFO(describe(settings) << ", grid " << i << ' ' << to_line(grids[i]));
      REQUIRE(counts[i].value == expected[i]);
      REQUIRE(solutions[i].value.has_value() == (expected[i] > 0));
      if (expected[i] > 0) REQUIRE(completes(grids[i], *solutions[i].value));
      if (settings.engine == Engine::automatic)
        REQUIRE((solutions[i].value == first_solutions[i].value));
    }
  }
}

TEST_CASE("a full grid with two cells swapped is no solution", "[sudoku]") {
  const Grid full = sudoku::solve(Grid()).value.value();
  std::vector<Grid> swapped;
  for (int a = 0; a < 81; ++a) {
    for (int b = 0; b < a; ++b) {
      if (full.digit(a) == full.digit(b)) continue;
      swapped.emplace_back(full).set_digit(a, full.digit(b));
      swapped.back().set_digit(b, full.digit(a));
    }
  }
  for (const auto& result : sudoku::solve(swapped)) REQUIRE(!result.value);
}

TEST_CASE("other sizes and rules have their known counts", "[sudoku]") {
  CHECK(sudoku::count(Grid(Shape(2, 2))).value == 288);
  Grid crossed(Shape(2, 2));
  for (const auto& rule : sudoku::rules::named("diagonal")) crossed.add_rule(rule);
  CHECK(sudoku::count(crossed).value == 48);
  CHECK(sudoku::count(grid_of("123456" + std::string(30, '.'))).value == 28200960 / 720);
  CHECK(sudoku::count(Grid(), {}, {.limit = 50'000}).status == Status::limit_reached);
  for (const int size : {5, 8, 12, 16, 25}) {
    const Grid blank(Shape::of_size(size));
    CHECK(completes(blank, sudoku::solve(blank).value.value()));
  }
}

TEST_CASE("generated puzzles are unique, minimal and repeatable", "[sudoku]") {
  for (const auto& [size, rules, symmetric] : {std::tuple(9, "", false),
                                               {9, "", true},
                                               {6, "", true},
                                               {9, "diagonal", false},
                                               {6, "non-consecutive", false},
                                               {4, "", false}}) {
    sudoku::GenerateQuery query{.puzzles = 3,
                                .seed = 5,
                                .shape = Shape::of_size(size),
                                .symmetric = symmetric,
                                .more_rules = sudoku::rules::named(rules)};
    const std::vector<Grid> puzzles = sudoku::generate({}, query).value;
    REQUIRE(puzzles.size() == 3);
    for (const Grid& puzzle : puzzles) {
      INFO(to_line(puzzle));
      REQUIRE(sudoku::count(puzzle).value == 1);
      for (int cell = 0; cell < size * size; ++cell) {
        const int partner = symmetric ? size * size - 1 - cell : cell;
        if (puzzle.digit(cell) == 0) continue;
        REQUIRE(puzzle.digit(partner) != 0);
        Grid fewer = puzzle;
        fewer.set_digit(cell, 0);
        fewer.set_digit(partner, 0);
        REQUIRE(sudoku::count(fewer, {}, {.limit = 2}).value == 2);
      }
    }
    query.first = 2;
    CHECK((
        sudoku::generate({.engine = Engine::simd, .kernel = Kernel::portable}, query).value.at(0) ==
        puzzles[2]));
  }
}

TEST_CASE("a given number of clues is kept", "[sudoku]") {
  for (const int clues : {0, 17, 24, 81}) {
    for (const Grid& grid :
         sudoku::generate({}, {.puzzles = 20, .symmetric = true, .clues = clues}).value) {
      const std::string line = to_line(grid);
      REQUIRE(std::count(line.begin(), line.end(), '.') == 81 - clues);
    }
  }
}

}  // namespace dlx::test
