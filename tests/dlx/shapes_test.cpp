// The engines for cliques, sites, flows and coverings, which random problems seldom suit.
#include "support/shapes.hpp"
#include "engines/facility/tuning.hpp"
#include "engines/row_weighting/tuning.hpp"
#include "support/paths.hpp"
#include "support/rankings.hpp"

namespace dlx::test {
namespace {

Cost dearest_for(std::uint64_t seed) {
  return std::array<Cost, 3>{1, 20, 1'000'000'000'000}.at(seed % 3);
}

Settings threads_for(std::uint64_t seed) { return {.threads = seed % 5 == 0 ? 3U : 1U}; }

std::optional<Cost> least_by(const detail::Setup& setup, const Settings& settings) {
  const auto result = best(setup, settings, {});
  REQUIRE(result.status == Status::complete);
  for (const RankedCover& ranked : result.value.covers)
    REQUIRE(is_cover(setup.problem, ranked.cover));
  return result.value.bound;
}

}  // namespace

TEST_CASE("the clique engine agrees with brute force, on rows of every width",
          "[shapes][threads]") {
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    Random random(seed);
    const bool is_wide = seed % 9 < 2;
    const Problem problem =
        random_packing(random, is_wide ? 50 + 3 * seed : 16, is_wide ? 93 : 10 + seed % 60,
                       dearest_for(seed / 2), seed % 4 == 3 && !is_wide);
    Settings settings = threads_for(seed);
    if (seed % 7 == 0) settings.force = {0};
    INFO("seed " << seed);
    const detail::Setup setup{problem, only({"clique"}, eager_tuning(seed))};
    if (is_wide)
      REQUIRE(least_by(setup, settings) == least_by({problem, only({"backtracking"})}, settings));
    else
      require_best_of(brute_force(problem, settings), problem, {}, best(setup, settings, {}));
  }
}

TEST_CASE("the facility engine agrees with brute force, and with branch and cut",
          "[shapes][threads]") {
  Paths paths;
  int without_cover = 0;
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    Random random(seed);
    const bool is_small = seed % 4 != 0;
    const Weight fewest = random.below(4);
    const auto quota =
        seed % 7 < 4
            ? std::optional(Multiplicity{fewest, std::max<Weight>(fewest + random.below(2), 2)})
            : std::nullopt;
    const Problem problem = random_locations(random, is_small ? 5 : 14, is_small ? 4 : 25,
                                             40 + seed % 60, dearest_for(seed), quota);
    INFO("seed " << seed << '\n' << to_text(problem));
    detail::Setup setup = paths.setup(problem, only({"facility"}, eager_tuning(seed)));
    auto& tuning = setup.tuning.change<detail::FacilityTuning>();
    if (seed % 8 < 3)
      tuning = {
          .root = {2, 1, 1, 2}, .node = {2, 1, 1, 2}, .most_swaps = 0};  // So that it must branch.
    const auto least = least_by(setup, threads_for(seed));
    without_cover += least ? 0 : 1;
    if (is_small)
      require_best_of(brute_force(problem), problem, {}, best(setup, {}, {}));
    else
      REQUIRE(least == least_by({problem, only({"branch-and-cut"})}, {}));
  }
  CHECK(without_cover > 0);
  CHECK(paths.missing({"sites swapped", "site fixed"}) == "");
}

TEST_CASE("a problem that is nearly one of sites gets its right answer", "[shapes]") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Problem problem = random_locations(
        random, 3, 3, 70, 20, seed % 2 == 0 ? std::optional(Multiplicity{1, 2}) : std::nullopt);
    Settings settings;
    const auto any = [&](std::size_t count) {
      return static_cast<std::uint32_t>(random.below(count));
    };
    if (seed % 3 != 0)
      (seed % 3 == 1 ? settings.force : settings.forbid) = {any(problem.option_count())};
    if (seed % 5 < 3) {
      const std::string state = "state" + std::to_string(any(3)) +
                                std::array{"", ":open", ":closed", ":other"}.at(any(4));
      problem.add_option(std::vector{"client" + std::to_string(any(3)), state}, -9);
    }
    INFO("seed " << seed << '\n' << describe(settings) << '\n' << to_text(problem));
    require_best_of(
        brute_force(problem, settings), problem, {},
        best(detail::Setup{problem, only({"facility", "backtracking"}, eager_tuning(seed))},
             settings, {}));
  }
}

TEST_CASE("the flow engine agrees with brute force, and with branch and cut", "[shapes]") {
  int without_cover = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const bool is_small = seed % 10 != 0;
    const Problem problem = random_matching(random, is_small ? 1 + seed % 4 : 30,
                                            is_small ? 12 : 300, dearest_for(seed), seed % 7 < 2);
    INFO("seed " << seed << '\n' << to_text(problem));
    const detail::Setup setup{problem, only({"min-cost-flow"}, eager_tuning(seed))};
    if (is_small)
      require_best_of(brute_force(problem), problem, {}, best(setup, {}, {}));
    else
      REQUIRE(least_by(setup, {}) == least_by({problem, only({"branch-and-cut"})}, {}));
    const std::optional<Cover> found = solve(setup, {}).value;
    REQUIRE((found ? is_cover(problem, *found) : !least_by(setup, {})));
    without_cover += found ? 0 : 1;
  }
  CHECK(without_cover > 20);
}

TEST_CASE("row weighting alone reaches the best covering and packing that brute force finds",
          "[shapes]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Problem problem =
        seed % 2 == 0 ? random_packing(random, 14, 30, dearest_for(seed))
                      : random_covering(random, 10, 11, 4, 1 + seed % 4 / 2, dearest_for(seed));
    INFO("seed " << seed << '\n' << to_text(problem));
    Cost least = std::numeric_limits<Cost>::max();
    for (const Cover& cover : brute_force(problem))
      least = std::min(least, cost_of(problem, cover));
    detail::Setup setup = paths.setup(problem, only({"row-weighting"}));
    if (seed % 5 == 0)
      setup.tuning.change<detail::RowWeightingTuning>() = {.most_to_drop = 3, .large_choice = 5};
    const RankedCover reached = best(setup, {.node_limit = 20'000}, {}).value.covers.at(0);
    REQUIRE(is_cover(problem, reached.cover));
    REQUIRE(reached.cost == least);
  }
  CHECK(paths.missing({"cover by row weighting"}) == "");
}

TEST_CASE("dropping dominated options keeps a cheapest covering", "[shapes][threads]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Problem problem =
        random_covering(random, 7, 10, 3 + seed % 2, seed % 4 == 0 ? 2 : 1, dearest_for(seed));
    INFO("seed " << seed << '\n' << to_text(problem));
    const BestQuery query{.goal = seed % 10 == 0 ? Goal::maximize : Goal::minimize};
    require_best_of(brute_force(problem), problem, query,
                    best(paths.setup(problem, only({"branch-and-cut"}, eager_tuning(seed))),
                         threads_for(seed), query));
  }
  CHECK(paths.missing({"dominated option"}) == "");
}

TEST_CASE("a long chain goes straight to the dynamic program", "[shapes]") {
  Random random(1);
  Problem problem;
  std::array<Cost, 2> least_ending_in{};
  problem.add_secondary("x0");
  for (int link = 0; link < 400; ++link) {
    const ItemId item = problem.add_primary("link" + std::to_string(link));
    const ItemId right = problem.add_secondary("x" + std::to_string(link + 1));
    const auto before = std::exchange(least_ending_in, {1'000'000, 1'000'000});
    for (std::size_t ends = 0; ends < 4; ++ends) {
      const Cost cost = random_cost(random, 100);
      problem.add_option(
          {item, problem.colored(link == 0 ? 0 : right - 2, std::to_string(ends / 2)),
           problem.colored(right, std::to_string(ends % 2))},
          cost);
      least_ending_in.at(ends % 2) =
          std::min(least_ending_in.at(ends % 2), before.at(ends / 2) + cost);
    }
  }
  Paths paths;
  const auto result = best(paths.setup(problem), {}, {});
  CHECK(result.value.bound == std::ranges::min(least_ending_in));
  CHECK(result.statistics.engine == "tree-dp");
  CHECK(paths.missing({"thin problem"}) == "");
}

}  // namespace dlx::test
