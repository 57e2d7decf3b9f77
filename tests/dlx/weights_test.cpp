// Weights are in a third of every other test's random problems. Here are the paths that need a
// shape.
#include "support/paths.hpp"
#include "support/rankings.hpp"
#include "support/weighted.hpp"

#include <dlx/count.hpp>

namespace dlx::test {
namespace {

/// Small ones tie often, and the largest add up to near the limit of a multiplicity.
Weight heaviest_for(std::uint64_t seed) {
  return std::array<Weight, 4>{6, 30, 1000, max_weight / 10}.at(seed / 2 % 4);
}

Settings settings_for(std::uint64_t seed) { return {.threads = seed % 5 == 0 ? 3U : 1U}; }

/// With no other engine to help it.
void require_best_by(std::string_view engine, const Problem& problem, const BestQuery& query,
                     Paths& paths, std::uint64_t seed) {
  INFO("seed " << seed << '\n' << to_text(problem));
  require_best_of(
      brute_force(problem), problem, query,
      best(paths.setup(problem, only({engine}, eager_tuning(seed))), settings_for(seed), query));
}

}  // namespace

TEST_CASE("a weight is read after a star, unless that is part of a name", "[weights]") {
  const Problem problem = parse("0:10|kg a*2\nkg*6 a*2\nkg*5\nkg*11 a*2\nkg*4 a*2*1\n");
  CHECK((problem.weighted_uses(0) == std::vector<WeightedUse>{{0, 6}, {1, 1}}));
  CHECK((all_covers(problem) == std::vector<Cover>{{0}, {1, 3}, {3}}));
  CHECK_FALSE(parse("2|a\na*1\n").has_weights());
}

TEST_CASE("weights whose sum could overflow are refused, and the problem stays whole",
          "[weights]") {
  Problem problem;
  const ItemId item = problem.add_primary("a", {0, max_multiplicity});
  for (Weight total = 0; total < max_total_weight; total += max_weight)
    problem.add_weighted_option({{item, max_weight}});
  CHECK(contains(error_of([&] { problem.add_weighted_option({{item, 2}}); }), "add up"));
  CHECK(problem.option_count() == max_total_weight / max_weight);
}

TEST_CASE("the knapsack engine finds the best that brute force does", "[weights]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    require_best_by("knapsack", random_knapsacks(random, 1, 4 + seed % 10, heaviest_for(seed)), {},
                    paths, seed);
  }
}

TEST_CASE("cover cuts lose no cover", "[weights][threads]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 80; ++seed) {
    Random random(seed);
    require_best_by("branch-and-cut",
                    random_knapsacks(random, 1 + seed % 3, 13, heaviest_for(seed)),
                    {.top = 1 + seed % 3}, paths, seed);
  }
  CHECK(paths.missing({"cover cut"}) == "");
}

TEST_CASE("branch and price agrees with brute force on assignments and bins",
          "[weights][threads]") {
  Paths paths;
  int without_cover = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const Problem problem =
        random_assignment(random, 3, 6 + seed / 8 % 2, heaviest_for(seed), seed % 2 == 1);
    require_best_by("branch-and-price", problem, {.top = seed % 7 == 0 ? 4U : 1U}, paths, seed);
    const auto found = solve(paths.setup(problem, only({"branch-and-price"}, eager_tuning(seed))),
                             settings_for(seed))
                           .value;
    REQUIRE((found ? is_cover(problem, *found) : brute_force(problem).empty()));
    without_cover += found ? 0 : 1;
  }
  CHECK(without_cover > 0);
  CHECK(paths.missing({"like blocks", "twins excluded", "fixed by a block", "pattern given"}) ==
        "");
}

TEST_CASE("equations are solved by the lattice, and counted by meeting in the middle",
          "[weights][threads]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 80; ++seed) {
    Random random(seed);
    const Weight heaviest = std::max<Weight>(heaviest_for(seed), 30);
    const Problem problem = random_equations(random, 1 + seed % 3, 8 + seed % 7, heaviest);
    const auto by = [&](std::string_view engine) { return paths.setup(problem, only({engine})); };
    INFO("seed " << seed << '\n' << to_text(problem));
    const std::vector<Cover> covers = brute_force(problem);
    REQUIRE(count(by("meet-in-the-middle"), settings_for(seed), {}).value == covers.size());
    require_best_by("meet-in-the-middle", problem, query_for(seed), paths, seed);
    if (heaviest <= 1000) REQUIRE(is_cover(problem, solve(by("lattice"), {}).value.value()));
    REQUIRE(count(by("backtracking"), {}, {}).value == covers.size());
  }
  CHECK(paths.missing({"packed sums"}) == "");
}

TEST_CASE("there are 7,040 magic squares of order 4", "[weights][slow]") {
  Problem problem;
  for (int i = 0; i < 16; ++i) problem.add_primary("cell" + std::to_string(i));
  for (int i = 0; i < 16; ++i) problem.add_primary("number" + std::to_string(i));
  for (int i = 0; i < 10; ++i) problem.add_primary("line" + std::to_string(i), {34, 34});
  for (ItemId cell = 0; cell < 16; ++cell) {
    for (ItemId number = 1; number <= 16; ++number) {
      std::vector<WeightedUse> uses{
          {cell}, {15 + number}, {32 + cell / 4, number}, {36 + cell % 4, number}};
      if (cell / 4 == cell % 4) uses.emplace_back(40, number);
      if (cell / 4 + cell % 4 == 3) uses.emplace_back(41, number);
      problem.add_weighted_option(uses);
    }
  }
  CHECK(count(problem).value == 7040);
}

}  // namespace dlx::test
