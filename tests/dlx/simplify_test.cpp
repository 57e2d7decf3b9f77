#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"

#include "solver/simplify/simplify.hpp"

namespace dlx::test {

TEST_CASE("a simplified problem has the same covers, by the same numbers", "[solver]") {
  Paths paths;
  std::size_t refuted = 0;
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    auto [problem, settings] = random_case(seed);
    if (Random random(seed); seed % 3 == 0) {
      problem = random_problem(random, {3, 7, 12, 5, seed % 2 == 0, seed % 5 == 0});
      settings = {};
    }
    INFO("seed " << seed << '\n' << describe(settings) << '\n' << to_text(problem));
    Run run{.tuning = {.simplifying = {.least_gain = 0}}, .trace = paths.setup(problem).trace};
    const auto left = restrict_to(run.context, problem, detail::root_task(problem, settings));
    if (!left) continue;
    const auto simplified =
        simplify(run.context, problem, detail::Incidence(run.context, problem, *left));
    const std::vector<Cover> covers = brute_force(problem, settings);
    if (simplified.is_refuted) REQUIRE(covers.empty());
    refuted += simplified.is_refuted ? 1 : 0;
    if (!simplified.problem) continue;
    REQUIRE((brute_force(*simplified.problem, settings) == covers));
    REQUIRE(simplified.problem->use_count() < problem.use_count());
  }
  CHECK(refuted > 100);
  CHECK(paths.missing({"blocking option", "dominated quota", "vacuous item", "implied item",
                       "clique"}) == "");
}

}  // namespace dlx::test
