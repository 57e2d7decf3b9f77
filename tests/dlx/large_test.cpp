// Above a few thousand items, dancing links choose by a tournament rather than by a scan.
#include "support/catch.hpp"
#include "support/oracle.hpp"

#include <dlx/best.hpp>
#include <dlx/count.hpp>
#include <dlx/search.hpp>

namespace dlx::test {
namespace {

constexpr int many = 5000;

/// Items that share no option, each with `ways` options.
Problem independent_items(int items, int ways) {
  Problem problem;
  for (int i = 0; i < items; ++i) {
    const ItemId item = problem.add_primary("i" + std::to_string(i));
    for (int way = 0; way < ways; ++way) problem.add_option({item}, way);
  }
  return problem;
}

}  // namespace

TEST_CASE("random problems among many idle items have the covers that brute force finds",
          "[search]") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    auto [problem, settings] = random_case(seed, 9);
    INFO("seed " << seed << '\n' << to_text(problem));
    const std::vector<Cover> expected = brute_force(problem, settings);
    const Ranking ranking = best(problem, settings).value;
    for (int i = 0; i < many; ++i) problem.add_primary("idle" + std::to_string(i), {0, 1});
    settings.engine = Engine::links;
    REQUIRE((all_covers(problem, settings) == expected));
    REQUIRE(count(problem, settings, {.memo = Memo::always}).value == expected.size());
    REQUIRE(best(problem, settings).value.bound == ranking.bound);
  }
}

TEST_CASE("an item without options is noticed however far down the list it is", "[count]") {
  Problem problem = independent_items(many, 2);
  const ItemId last = problem.add_primary("last");
  const Settings without_it{.forbid = {problem.add_option({last})}};
  CHECK(count(problem, without_it, {.memo = Memo::always}).value == 0);
  CHECK(sample(problem, without_it).value.empty());
  CHECK(estimate(problem, without_it).value.covers == 0);
  CHECK(count(problem, without_it, {.memo = Memo::never}).statistics.nodes == 1);
}

TEST_CASE("a search 100,000 choices deep needs no deep stack", "[search]") {
  for (const int ways : {1, 3})
    CHECK(solve(independent_items(100'000, ways)).value.value().size() == 100'000);
}

}  // namespace dlx::test
