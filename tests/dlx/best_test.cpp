#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"

#include <dlx/best.hpp>
#include <dlx/search.hpp>

#include <algorithm>
#include <limits>
#include <set>
#include <tuple>

namespace dlx::test {
namespace {

Cost cost_of(const Problem& problem, std::span<const OptionId> cover) {
  Cost total = 0;
  for (const OptionId option : cover) total += problem.cost(option);
  return total;
}

void check_ranking(const Problem& problem, const Settings& base, const BestQuery& query,
                   Paths& paths, std::uint64_t seed) {
  const std::vector<Cover> covers = brute_force(problem, base);
  std::vector<Cost> expected;
  expected.reserve(covers.size());
  for (const Cover& cover : covers) expected.push_back(cost_of(problem, cover));
  std::ranges::sort(expected);
  if (query.goal == Goal::maximize) std::ranges::reverse(expected);
  expected.resize(std::min(expected.size(), query.top));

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
    const auto result =
        best(paths.setup(problem, tuning), settings, {query.goal, query.top, prune});
    std::vector<Cost> costs;
    std::set<Cover> distinct;
    for (const auto& [cost, options] : result.value.covers) {
      REQUIRE(std::ranges::binary_search(covers, options));
      REQUIRE(cost == cost_of(problem, options));
      costs.push_back(cost);
      distinct.insert(options);
    }
    REQUIRE(result.status == Status::complete);
    REQUIRE(costs == expected);
    REQUIRE(distinct.size() == costs.size());
    REQUIRE((result.value.count == (prune ? std::nullopt : std::optional(covers.size()))));
    if (!prune) continue;
    REQUIRE((result.value.bound == (costs.empty() ? std::nullopt : std::optional(costs.front()))));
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

BestQuery query_for(std::uint64_t seed) {
  return {seed % 2 == 0 ? Goal::minimize : Goal::maximize, seed % 3 == 0 ? 1 + seed % 11 : 1};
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
  CHECK(paths.missing({"backtracking", "learning", "simplified", "prices", "factors", "memo",
                       "dive", "priced subtree visited", "root priced again"}) == "");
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
  CHECK(paths.missing({"prices", "priced restart", "give way"}) == "");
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
  const auto result = best(paths.setup(problem), {.node_limit = 7000}, {});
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

TEST_CASE("only totals that could overflow are refused", "[best]") {
  CHECK(best(parse("a\na |9223372036854775807\na |-9223372036854775807\n"), {}, {Goal::maximize})
            .value.bound == 9223372036854775807);
  for (const auto* text : {"a b\na |9000000000000000000\nb |9000000000000000000\n",
                           "2|a\na |-5000000000000000000\na |-5000000000000000000\n"}) {
    CHECK(contains(error_of([&] { best(parse(text)); }), "overflow"));
  }
}

}  // namespace dlx::test
