#include "../../scoring/templates.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/generate.hpp>
#include <dlx/sudoku/rules.hpp>

#include <array>
#include <set>
#include <sstream>

namespace dlx::test {
namespace {

using scoring::Method;
using scoring::Scorer;

constexpr std::array all_methods{Method::automatic, Method::dlx,   Method::bitmask,
                                 Method::rows,      Method::bound, Method::links};

scoring::Weights weights_of(const std::string& text) {
  std::istringstream input(text);
  return scoring::read_weights(input, "in");
}

}  // namespace

TEST_CASE("the rings run from 6 on the rim to 10 in the middle", "[scoring]") {
  const scoring::Weights weights = scoring::ring_weights();
  CHECK(scoring::Weights(weights.begin() + 36, weights.begin() + 45) ==
        scoring::Weights{6, 7, 8, 9, 10, 9, 8, 7, 6});
  CHECK(scoring::Weights(weights.begin() + 63, weights.begin() + 72) ==
        scoring::Weights{6, 7, 7, 7, 7, 7, 7, 7, 6});
}

TEST_CASE("a full grid has its own score, and clashing givens have none", "[scoring]") {
  const auto full =
      grid_of("123456789456789123789123456234567891567891234891234567345678912678912345912345678");
  for (const Method method : all_methods) {
    const Scorer scorer({method});
    CHECK(scorer.best(full).value.best.at(0).score == 2862);
    CHECK(scorer.best(grid_of("1..1" + std::string(77, '.'))).value.best.empty());
  }
}

TEST_CASE("every method ranks the completions of random grids alike", "[scoring][threads]") {
  Random random(1);
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const auto grid =
        sudoku::generate({}, {.seed = seed, .clues = 26 + static_cast<int>(seed % 8)}).value.at(0);
    scoring::ScoreQuery query{Method::bitmask, seed % 2 == 0 ? Goal::maximize : Goal::minimize,
                              1 + seed % 5, scoring::ring_weights()};
    for (std::size_t cell = 0; cell < 81 && seed % 3 != 0; ++cell) {
      query.weights[cell] =
          static_cast<scoring::Score>(random.below(seed % 3 == 1 ? 10 : scoring::max_weight));
    }
    const auto expected = Scorer(query).best(grid).value;
    for (const Method method : all_methods) {
      query.method = method;
      const auto found = Scorer(query).best(grid, {.threads = 2}).value;
      CAPTURE(seed, method);
      REQUIRE(found.best.size() == expected.best.size());
      if (found.count) REQUIRE(*found.count == *expected.count);
      for (std::size_t i = 0; i < found.best.size(); ++i) {
        REQUIRE(found.best[i].score == expected.best[i].score);
        REQUIRE(found.best[i].score == scoring::score(found.best[i].grid, query.weights));
        REQUIRE(completes(grid, found.best[i].grid));
      }
    }
  }
}

TEST_CASE("the templates of a grid have just its completions, with their scores", "[scoring]") {
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const auto rules =
        sudoku::rules::named(std::array{"diagonal", "anti-knight", "non-consecutive"}.at(seed % 3));
    const sudoku::Shape shape = sudoku::Shape::of_size(6);
    Random random(seed);
    sudoku::Grid grid(shape);
    for (const auto& rule : rules) grid.add_rule(rule);
    for (int digit = 1; digit <= 3; ++digit)
      grid.set_digit(static_cast<int>(random.below(36)), digit);
    if (seed % 4 == 0) grid.set_candidates(35, 0b111011);
    const auto cost_of = [](int cell, int digit) { return Cost{1} * cell * cell * digit; };
    const auto model = sudoku::Model::for_rules_of(grid, cost_of);
    const auto templates = scoring::detail::Templates::of(model, grid, 100'000);
    REQUIRE(templates.has_value() == (seed % 3 != 2));
    if (!templates) continue;
    const auto completions_by = [](const auto& decoder, const Settings& settings) {
      std::set<std::vector<Cost>> all;
      for (const Cover& cover : all_covers(decoder.problem(), settings)) {
        std::vector<Cost> digits_and_cost(1);
        for (const OptionId option : cover) digits_and_cost[0] += decoder.problem().cost(option);
        const sudoku::Grid full = decoder.decode(cover);
        for (int cell = 0; cell < 36; ++cell) digits_and_cost.push_back(full.digit(cell));
        all.insert(digits_and_cost);
      }
      return all;
    };
    const auto expected = completions_by(model, model.settings_for(grid, {}));
    REQUIRE((completions_by(*templates, {}) == expected));
    compared += expected.empty() ? 0 : 1;
  }
  CHECK(compared > 10);
}

TEST_CASE("a sparse grid with diagonals is proved in few nodes", "[slow]") {
  sudoku::Grid grid = grid_of("......1............6" + std::string(61, '.'));
  for (const auto& rule : sudoku::rules::named("diagonal")) grid.add_rule(rule);
  const auto result = Scorer().best(grid, {.node_limit = 1'000'000});
  CHECK(result.status == Status::complete);
  CHECK(result.value.best.at(0).score == 2885);
}

TEST_CASE("the empty grid scores from 2794 to 2906", "[scoring]") {
  CHECK(Scorer().best(sudoku::Grid()).value.best.at(0).score == 2906);
  CHECK(Scorer({.goal = Goal::minimize}).best(sudoku::Grid()).value.best.at(0).score == 2794);
  for (const Method method : {Method::dlx, Method::bitmask, Method::rows}) {
    CHECK(Scorer({method}).best(sudoku::Grid(), {.node_limit = 1000}).status == Status::stopped);
  }
}

TEST_CASE("sparse grids are proved in few nodes", "[scoring]") {
  const Scorer scorer;
  for (int clues = 1; clues < 24; ++clues) {
    for (const auto& grid : sudoku::generate({}, {.puzzles = 4, .clues = clues}).value) {
      REQUIRE(scorer.best(grid, {.node_limit = 20'000}).status == Status::complete);
    }
  }
}

TEST_CASE("weights are read as people save them", "[scoring]") {
  const scoring::Weights expected{1, 2, 3, 4, 0, 0, 0, 0, 5, 5, 5, 5, 10, 20, 30, 40};
  CHECK(weights_of("1 2 3 4\n0 0 0 0\n5 5 5 5\n10 20 30 40") == expected);
  CHECK(
      weights_of(
          "Weights 2\r\n1;2;3;4\r\n;;;\r\n\"0\",0,0,0\r\n--+--\r\n5\t5|5\t5\r\n10 20 30 40\r\n") ==
      expected);
  CHECK(
      contains(error_of([] { weights_of("1 2 3 4\n1 -2 3 4\n"); }), "in:2: '-2' is not a weight"));
  CHECK(contains(error_of([] { weights_of("1 2 3 4\n1 2 3 4\n"); }), "8 weights fill no grid"));
  CHECK(contains(error_of([] { weights_of("1,2,3,4\n1,,3,4\n1,2,3,4\n1,2,3,4\n"); }),
                 "in:2: this row has 3 weights and the one before 4"));
  CHECK(contains(error_of([&] { Scorer({.weights = expected}); }), "do not suit"));
}

}  // namespace dlx::test
