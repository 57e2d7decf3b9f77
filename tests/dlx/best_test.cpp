#include "support/paths.hpp"
#include "support/rankings.hpp"

#include <dlx/best.hpp>
#include <dlx/search.hpp>

#include <algorithm>
#include <limits>
#include <tuple>

namespace dlx::test {
namespace {

void check_ranking(const Problem& problem, const Settings& base, const BestQuery& query,
                   Paths& paths, std::uint64_t seed) {
  const std::vector<Cover> covers = brute_force(problem, base);
  // With links alone, every node is priced; otherwise small subtrees are visited.
  for (const auto& [engine, threads, prune] : {std::tuple(Engine::links, 1U, true),
                                               {Engine::links, 3U, true},
                                               {Engine::automatic, 1U, true},
                                               {Engine::automatic, 2U, false}}) {
    Settings settings = base;
    settings.engine = engine;
    settings.threads = threads;
    INFO(describe(settings) << " prune " << prune << '\n' << to_text(problem));
    // Backtracking would settle problems this small before any price is set.
    const detail::Tuning tuning = prune ? eager_tuning(seed) : detail::Tuning{};
    const BestQuery asked{query.goal, query.top, prune};
    require_best_of(covers, problem, asked, best(paths.setup(problem, tuning), settings, asked));
  }
}

/// Dominoes with costs of either sign. One in `twin_odds` has a cheap twin, and a cover may hold
/// one twin.
Problem costed_dominoes(std::uint64_t seed, int rows, int columns, Cost spread,
                        std::uint64_t twin_odds) {
  Random random(seed);
  const Problem board = dominoes(rows, columns);
  Problem problem;
  for (ItemId item = 0; item < board.item_count(); ++item) problem.add_primary(board.name(item));
  const ItemId extra = problem.add_secondary("extra");
  for (OptionId option = 0; option < board.option_count(); ++option) {
    std::vector<Use> uses(board.uses(option).begin(), board.uses(option).end());
    problem.add_option(uses, static_cast<Cost>(random.below(2 * spread)) - spread);
    uses.emplace_back(extra);
    if (random.below(twin_odds) == 0) problem.add_option(uses, -spread);
  }
  return problem;
}

}  // namespace

TEST_CASE("the best covers of small random problems are those of brute force", "[best]") {
  constexpr Cost near_overflow = std::numeric_limits<Cost>::max() / 22;
  const std::vector<std::pair<Cost, Cost>> scales{{0, 0},
                                                  {0, 7},
                                                  {3, 0},
                                                  {1000, 500},
                                                  {5, near_overflow - 5},
                                                  {5, 5 - near_overflow},
                                                  {near_overflow, 0}};
  Paths paths;
  for (std::uint64_t seed = 0; seed < 1400; ++seed) {
    CAPTURE(seed);
    const auto [spread, base_cost] = scales[seed % scales.size()];
    const auto [problem, settings] = random_case(seed, spread, base_cost);
    check_ranking(problem, settings, query_for(seed), paths, seed);
  }
  CHECK(paths.missing({"backtracking", "cdcl", "presolved", "lagrangian", "branch-and-cut",
                       "components", "tree-dp", "dive", "priced subtree visited",
                       "root priced again"}) == "");
}

TEST_CASE("the best covers of larger random problems are those of brute force", "[best][threads]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const bool has_multiplicities = seed % 4 == 3;
    const Cost spread = Cost{1} << (seed * 7 % 56);
    check_ranking(
        random_problem(random, {has_multiplicities ? 5U : 10U, 3, has_multiplicities ? 40U : 90U, 5,
                                seed % 4 > 1, has_multiplicities, spread, spread / 2}),
        {}, query_for(seed), paths, seed);
  }
  CHECK(paths.missing({"lagrangian", "give way", "branch shared"}) == "");
}

TEST_CASE("covers sifted by cost on bit rows rank as those of brute force", "[best]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 18; ++seed) {
    CAPTURE(seed);
    check_ranking(costed_dominoes(seed, 6, 6, Cost{1} << (2 * seed), 8), {}, query_for(seed), paths,
                  seed);
  }
  CHECK(paths.missing({"sliced"}) == "");
}

TEST_CASE("sifting loses no cover in a search of many breadth-first runs", "[best]") {
  for (const std::uint64_t seed : {0, 1}) {
    const Problem problem = costed_dominoes(seed, 6, 8, seed == 0 ? 3 : 1000, 16);
    std::vector<Cost> all;
    for_each(problem, [&](auto cover) {
      all.push_back(cost_of(problem, cover));
      return true;
    });
    std::ranges::partial_sort(all, all.begin() + 500);
    for (const Settings& settings : every_way()) {
      if (settings.engine == Engine::links) continue;
      for (const std::size_t top : {1, 500}) {
        INFO("seed " << seed << ", top " << top << ", " << describe(settings));
        const Ranking ranking = best(problem, settings, {.top = top, .prune = false}).value;
        CHECK(ranking.count == all.size());
        CHECK(
            std::ranges::equal(ranking.covers, std::span(all).first(top), {}, &RankedCover::cost));
      }
    }
  }
}

TEST_CASE("ties among very many covers do not have to be visited", "[best]") {
  const Problem board = dominoes(16, 16);
  for (const Cost cost : {Cost{0}, Cost{3}, Cost{1} << 50}) {
    Problem problem;
    for (ItemId item = 0; item < board.item_count(); ++item) problem.add_primary(board.name(item));
    for (OptionId option = 0; option < board.option_count(); ++option)
      problem.add_option(board.uses(option), cost + (option == 0 ? 1 : 0));
    const auto result = best(problem, {.node_limit = 100'000}, {.top = 3});
    REQUIRE(result.status == Status::complete);
    CHECK(result.value.covers.at(2).cost == 128 * cost);
  }
}

TEST_CASE("thousands of independent ties are settled in one dive", "[best]") {
  Problem problem;
  for (int i = 0; i < 3000; ++i) {
    const ItemId item = problem.add_primary("i" + std::to_string(i));
    for (const Cost cost : {5, 2, 2}) problem.add_option({item}, cost);
  }
  Paths paths;
  const auto result =
      best(paths.setup(problem, only({"lagrangian", "backtracking"})), {.node_limit = 7000}, {});
  CHECK(paths.missing({"dive"}) == "");
  CHECK(result.status == Status::complete);
  CHECK(result.value.covers.at(0).cost == 6000);
}

TEST_CASE("a stopped search reports a true cover and a true bound", "[best]") {
  Random random(1);
  const Problem problem = random_problem(random, {40, 0, 500, 6, false, false, 400, 500});
  const auto whole = best(problem, {.node_limit = 1'000'000'000});
  const Cost optimum = whole.value.covers.at(0).cost;
  const auto stopped = best(problem, {.node_limit = whole.statistics.nodes - 2});
  REQUIRE(stopped.status == Status::stopped);
  CHECK(is_cover(problem, stopped.value.covers.at(0).cover));
  CHECK(stopped.value.covers[0].cost >= optimum);
  CHECK(stopped.value.bound.value() <= optimum);
}

TEST_CASE("independent parts are ranked apart and joined", "[best]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<Problem> parts;
    while (parts.size() < 3)
      parts.push_back(random_problem(random, {3, 1, 9, 2, true, true, 9, 2}));
    check_ranking(side_by_side(parts), {}, query_for(seed), paths, seed);
  }
  CHECK(paths.missing({"components ranked"}) == "");
}

TEST_CASE("each better cover and bound is told as it is found", "[best][threads]") {
  Random random(1);
  Problem problem = latin_squares(9);
  for (OptionId option = 0; option < problem.option_count(); ++option)
    problem.set_cost(option, static_cast<Cost>(random.below(100)));
  for (const auto& [goal, threads] : {std::pair(Goal::minimize, 1U), std::pair(Goal::maximize, 1U),
                                      std::pair(Goal::minimize, 2U)}) {
    std::vector<RankedCover> covers;
    std::vector<Cost> bounds;
    const auto result =
        best(problem, {.threads = threads},
             {.goal = goal,
              .on_better = [&](const RankedCover& cover) { covers.push_back(cover); },
              .on_bound = [&](Cost bound) { bounds.push_back(bound); }});
    const Cost sign = goal == Goal::minimize ? 1 : -1;
    REQUIRE(covers.size() > 1);
    for (std::size_t i = 0; i < covers.size(); ++i) {
      CHECK(is_cover(problem, covers[i].cover));
      CHECK(covers[i].cost == cost_of(problem, covers[i].cover));
      CHECK((i == 0 || sign * covers[i].cost < sign * covers[i - 1].cost));
    }
    CHECK(covers.back().cover == result.value.covers.at(0).cover);
    REQUIRE(bounds.size() > 1);
    CHECK(std::ranges::is_sorted(bounds, {}, [&](Cost bound) { return sign * bound; }));
    CHECK(sign * bounds.back() <= sign * covers.back().cost);
  }
  const auto refuse = [](const RankedCover& /*cover*/) { throw Error("enough"); };
  CHECK(error_of([&] { best(problem, {}, {.on_better = refuse}); }) == "enough");
}

TEST_CASE("a gap ends the search once it is proved, and no sooner", "[best]") {
  int ended_early = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Problem problem = random_problem(random, {16, 2, 120, 4, true, false, 400, 500});
    BestQuery query = query_for(seed);
    const Ranking exact = best(problem, {}, query).value;
    query.gap = static_cast<double>(1 + seed);
    const auto near = best(detail::Setup{problem, eager_tuning(seed)}, {}, query);
    REQUIRE(near.value.covers.size() == exact.covers.size());
    for (std::size_t i = 0; i < exact.covers.size(); ++i) {
      const Cost off = std::abs(near.value.covers[i].cost - exact.covers[i].cost);
      CHECK((off == 0 || near.status == Status::limit_reached));
      CHECK(100 * off <= static_cast<Cost>(1 + seed) * near.value.covers.back().cost);
    }
    ended_early += near.status == Status::limit_reached ? 1 : 0;
  }
  CHECK(ended_early > 10);
  CHECK(gap_percent(-200, -210) == 5);
  CHECK(contains(error_of([] { best(parse("a\na\n"), {}, {.gap = -1}); }), "percentage"));
}

TEST_CASE("a start is kept until it is beaten, and must be a cover", "[best]") {
  const Problem problem = parse("a b\na |2\nb |2\na b |3\n");
  const auto stopped = best(problem, {.node_limit = 0}, {.start = Cover{1, 0}});
  CHECK(stopped.value.covers.at(0).cost <= 4);
  CHECK(best(problem, {}, {.start = Cover{1, 0}}).value.covers.at(0).cover == Cover{2});
  CHECK(best(problem, {}, {.top = 5, .start = Cover{1, 0}}).value.covers.size() == 2);
  const auto error = [&](const Settings& settings, const Cover& start) {
    return error_of([&] { best(problem, settings, {.start = start}); });
  };
  CHECK(contains(error({}, {0, 2}), "item 'a' is in 2 options"));
  CHECK(contains(error({}, {7}), "no option 7"));
  CHECK(contains(error({.force = {0}}, {2}), "option 0 is forced"));
  CHECK(contains(error({.forbid = {2}}, {2}), "option 2 is forbidden"));
}

TEST_CASE("only totals that could overflow are refused", "[best]") {
  CHECK(best(parse("a\na |9223372036854775807\na |-9223372036854775807\n"), {}, {Goal::maximize})
            .value.bound == 9223372036854775807);
  for (const auto* text : {"a b\na |9000000000000000000\nb |9000000000000000000\n",
                           "2|a\na |-5000000000000000000\na |-5000000000000000000\n"}) {
    CHECK(contains(error_of([&] { best(parse(text)); }), "overflow"));
  }
}

}  // namespace dlx::test
