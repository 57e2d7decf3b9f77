#include "support/catch.hpp"
#include "support/grids.hpp"

#include <dlx/sudoku/draft.hpp>
#include <dlx/sudoku/generate.hpp>
#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/solve.hpp>

#include <algorithm>
#include <map>

namespace dlx::test {
namespace {

using sudoku::Grid;
using sudoku::Level;

/// By technique, how often it was used on the puzzles.
std::map<std::string, int> check_steps(const std::vector<Grid>& puzzles) {
  std::map<std::string, int> uses;
  const auto solutions = sudoku::solve(puzzles);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    INFO(to_line(puzzles[i]));
    const sudoku::Rating rating = rate(puzzles[i], {}, {.lists_steps = true}).value;
    REQUIRE(are_sound(rating.steps, puzzles[i], solutions[i].value.value()));
    REQUIRE(std::ranges::count(rating.steps, rating.technique, &sudoku::Deduction::technique) > 0);
    for (const sudoku::Deduction& step : rating.steps) ++uses[step.technique];
  }
  return uses;
}

}  // namespace

TEST_CASE("no technique removes a digit of the solution", "[slow]") {
  const auto uses = check_steps(sudoku::generate({}, {.puzzles = 10'000, .seed = 1}).value);
  for (const char* technique :
       {"hidden single", "naked single", "locked candidates", "naked pair", "hidden pair",
        "naked triple", "hidden triple", "naked quad", "hidden quad", "X-wing", "swordfish",
        "jellyfish", "XY-wing", "XYZ-wing", "trial and error"}) {
    INFO(technique);
    CHECK(uses.contains(technique));
  }
}

TEST_CASE("puzzles are generated at the level and with the clues asked for", "[sudoku]") {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    sudoku::GenerateQuery query{
        .puzzles = 6, .seed = 3, .symmetric = level == Level::medium, .level = level};
    const std::vector<Grid> puzzles = generate({}, query).value;
    check_steps(puzzles);
    for (const auto& rating : sudoku::rate(puzzles)) CHECK(rating.value.level == level);
    query.first = 4;
    query.puzzles = 1;
    CHECK(generate({}, query).value.at(0) == puzzles.at(4));
  }
  for (const int clues : {24, 27, 80}) {
    const Grid puzzle =
        sudoku::generate({}, {.symmetric = clues > 24, .clues = clues, .unique = true}).value.at(0);
    CHECK(std::ranges::count(to_line(puzzle), '.') == 81 - clues);
    CHECK(count(puzzle).value == 1);
  }
  const auto hopeless = sudoku::generate({}, {.clues = 16, .unique = true, .most_drafts = 3});
  CHECK((hopeless.status == Status::stopped && hopeless.value.empty()));
}

TEST_CASE("a variant that is generated has one solution, and reads back", "[sudoku]") {
  using sudoku::Kind;
  std::map<std::string, int> uses;
  for (const auto& [kind, size] : {std::pair(Kind::killer, 9), std::pair(Kind::killer, 6),
                                   std::pair(Kind::jigsaw, 9), std::pair(Kind::jigsaw, 5)}) {
    const auto puzzles =
        sudoku::generate({}, {.shape = sudoku::Shape::of_size(size), .kind = kind}).value;
    const std::string line = puzzle_line(puzzles.at(0), kind);
    INFO(line);
    CHECK(puzzle_line(grid_of(line), kind) == line);
    CHECK(count(grid_of(line)).value == 1);
    uses.merge(check_steps(puzzles));
  }
  CHECK((uses.contains("cage combinations") && uses.contains("innies and outies")));
  const auto minimal = sudoku::generate(
      {}, {.puzzles = 3,
           .shape = {2, 3},
           .more_rules = {sudoku::rules::anti_king(), sudoku::rules::arrow({0}, {7, 14})}});
  check_steps(minimal.value);
  for (const Grid& puzzle : minimal.value) CHECK(spare_givens(puzzle).value.value().empty());
}

TEST_CASE("the candidates and spare givens of 9x9 drafts agree with counting", "[sudoku]") {
  for (const Grid& draft : sudoku::generate({}, {.puzzles = 5, .seed = 7, .clues = 32}).value) {
    const Grid candidates = true_candidates(draft).value.value();
    const auto spare = spare_givens(draft).value.value();
    const BigCount solutions = count(draft).value;
    for (int cell = 0; cell < 81; ++cell) {
      Grid changed = draft;
      changed.set_digit(cell, 0);
      REQUIRE(std::ranges::count(spare, cell, &sudoku::Candidate::cell) ==
              (draft.digit(cell) != 0 && count(changed).value == solutions ? 1 : 0));
      for (int digit = 1; digit <= 9; ++digit) {
        changed.set_candidates(cell, draft.candidates(cell) & sudoku::only(digit));
        REQUIRE(((candidates.candidates(cell) & sudoku::only(digit)) != 0) ==
                solve(changed).value.has_value());
      }
    }
  }
  const auto stopped = true_candidates(Grid(), {.node_limit = 100});
  CHECK((stopped.status == Status::stopped && !stopped.value));
}

}  // namespace dlx::test
