// The engines that look for covers out of turn, each by itself.
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"

#include <algorithm>

namespace dlx::test {
namespace {

/// One in four is large enough for dozens of conflicts.
std::pair<Problem, Settings> case_for_worker(std::uint64_t seed) {
  if (seed % 4 != 0) return random_case(seed);
  Random random(seed);
  return {random_problem(random, {13, 4, 52, 4, seed % 8 == 0, seed % 3 == 0}), {}};
}

}  // namespace

TEST_CASE("CDCL alone meets the covers of brute force", "[portfolio]") {
  for (const std::string_view engine : {"cdcl", "cdcl-bp"}) {
    Paths paths;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
      const auto [problem, settings] = case_for_worker(seed);
      const auto covers = brute_force_up_to(1000, problem, settings);
      if (!covers) continue;
      INFO(engine << ", seed " << seed << '\n' << to_text(problem));
      const detail::Setup setup = paths.setup(problem, only({engine}, eager_tuning(seed)));
      std::vector<Cover> seen;
      REQUIRE(for_each(setup, keeping_in(seen), settings).status == Status::complete);
      std::ranges::sort(seen);
      REQUIRE((seen == covers));
    }
    CHECK(paths.missing({engine, "restart", "clauses forgotten"}) == "");
  }
}

TEST_CASE("threads that trade clauses lose no cover", "[portfolio][threads]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Problem problem = random_problem(random, {20, 4, 70, 4, seed % 2 == 0, false, 0, 0, 3});
    INFO("seed " << seed << '\n' << to_text(problem));
    std::vector<Cover> seen;
    for_each(paths.setup(problem, only({"cdcl"}, eager_tuning(seed))), keeping_in(seen),
             {.threads = 3});
    std::ranges::sort(seen);
    REQUIRE((seen == brute_force(problem)));
  }
  CHECK(paths.missing({"clauses shared"}) == "");
}

TEST_CASE("a consistent search alone meets the covers of brute force", "[portfolio][threads]") {
  Paths paths;
  std::size_t widest = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed);
    // A few have items with more options than fit in a word.
    const Recipe recipe = seed % 10 == 0 ? Recipe{5, 4, 150, 5, true, false, 9, 0, 4}
                                         : Recipe{12, 3, 44, 4, seed % 2 == 0, false, 9, 0, 2};
    const Problem problem = random_problem(random, recipe);
    const auto covers = brute_force_up_to(3000, problem, {});
    if (!covers) continue;
    INFO("seed " << seed << '\n' << to_text(problem));
    std::size_t holders = 0;
    for (OptionId option = 0; option < problem.option_count(); ++option)
      holders += std::ranges::count(problem.uses(option), Use(0));
    widest = std::max(widest, holders);
    const detail::Setup setup = paths.setup(problem, only({"consistency"}, eager_tuning(seed)));
    const Settings settings{.threads = seed % 3 == 0 ? 3U : 1U};
    std::vector<Cover> seen;
    REQUIRE(for_each(setup, keeping_in(seen), settings).status == Status::complete);
    std::ranges::sort(seen);
    REQUIRE((seen == covers));
    REQUIRE(count(setup, settings, {}).value == covers->size());
    REQUIRE(best(setup, settings, {.top = 3}).value.covers.size() ==
            std::min<std::size_t>(3, covers->size()));
  }
  CHECK(widest > 64);
  CHECK(paths.missing({"consistency", "failed probe", "give way"}) == "");
}

TEST_CASE("local search alone reaches nothing but covers, and nearly always one", "[portfolio]") {
  std::size_t possible = 0;
  std::size_t reached = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    auto [problem, settings] = case_for_worker(seed);
    const auto covers = brute_force_up_to(20'000, problem, settings);
    if (!covers) continue;
    INFO("seed " << seed << '\n' << to_text(problem));
    settings.node_limit = 1000;
    std::vector<Cover> seen;
    const auto listed =
        for_each(detail::Setup{problem, only({"local-search"})}, keeping_in(seen), settings);
    for (const Cover& cover : seen) REQUIRE(std::ranges::binary_search(*covers, cover));
    if (listed.status == Status::complete) REQUIRE(covers->empty());
    possible += covers->empty() ? 0 : 1;
    reached += seen.empty() ? 0 : 1;
  }
  CHECK(possible > 200);
  CHECK(100 * reached >= 97 * possible);
}

}  // namespace dlx::test
