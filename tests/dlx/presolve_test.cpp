#include "solver/presolve/tuning.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"

#include "solver/presolve/presolve.hpp"

namespace dlx::test {

TEST_CASE("a presolved problem has the same covers, by the same numbers", "[solver]") {
  Paths paths;
  std::size_t refuted = 0;
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    auto [problem, settings] = random_case(seed);
    if (Random random(seed); seed % 3 == 0) {
      problem = random_problem(random, {3, 7, 12, 5, seed % 2 == 0, seed % 5 == 0});
      settings = {};
    }
    INFO("seed " << seed << '\n' << describe(settings) << '\n' << to_text(problem));
    Run run{.trace = paths.setup(problem).trace};
    run.tuning.change<detail::PresolveTuning>().least_gain = 0;
    const auto left = restrict_to(run.context, problem, detail::root_task(problem, settings));
    if (!left) continue;
    const auto presolved =
        presolve(run.context, problem, detail::Incidence(run.context, problem, *left));
    const std::vector<Cover> covers = brute_force(problem, settings);
    if (presolved.is_refuted) REQUIRE(covers.empty());
    refuted += presolved.is_refuted ? 1 : 0;
    if (!presolved.problem) continue;
    REQUIRE((brute_force(*presolved.problem, settings) == covers));
    REQUIRE(presolved.problem->use_count() < problem.use_count() + (problem.has_weights() ? 1 : 0));
  }
  CHECK(refuted > 100);
  CHECK(paths.missing({"blocking option", "dominated quota", "vacuous item", "implied item",
                       "clique", "common factor", "sums out of reach"}) == "");
}

}  // namespace dlx::test
