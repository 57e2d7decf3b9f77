#include "support/catch.hpp"
#include "support/shell.hpp"

#include <algorithm>
#include <sstream>

namespace dlx::test {

TEST_CASE("GLPK finds the optimum of the LP, and PicoSAT one model for each cover", "[exports]") {
  const Scratch scratch;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Problem problem = random_case(seed, 50).first;
    problem.add_secondary("End\n\\ <= 2e3: [x]");
    const std::vector<Cover> covers = brute_force(problem);
    if (covers.size() > 500) continue;
    std::optional<Cost> least;
    for (const Cover& cover : covers) {
      Cost total = 0;
      for (const OptionId option : cover) total += problem.cost(option);
      least = std::min(total, least.value_or(total));
    }
    std::ostringstream lp;
    std::ostringstream cnf;
    write_lp(problem, lp);
    write_cnf(problem, cnf);
    INFO("seed " << seed << '\n' << to_text(problem));
    const auto solved = shell(
        scratch,
        R"(glpsol --lp standard-input -w out >log && awk '$1 == "s" { print ($5 == "o" ? $6 : "none") }' out)",
        lp.str());
    REQUIRE(solved.output == (least ? std::to_string(*least) : "none") + '\n');
    REQUIRE(shell(scratch, "picosat --all | tail -n 1", cnf.str()).output ==
            "s SOLUTIONS " + std::to_string(covers.size()) + '\n');
  }
}

TEST_CASE("an export with forced and forbidden options has the covers that they leave",
          "[exports]") {
  const Scratch scratch;
  const std::string convert = "cat >p; dlx convert p --force 1 --forbid 0 --to ";
  const std::string problem = "a b\na |1\nb |2\na |5\na |7\nb |0\n";
  CHECK(shell(scratch, convert + "cnf | picosat --all | tail -n 1", problem).output ==
        "s SOLUTIONS 2\n");
  CHECK(shell(scratch,
              convert + R"(lp >lp; glpsol --lp lp -w out >log; awk '$1 == "s" { print $6 }' out)",
              problem)
            .output == "7\n");
}

}  // namespace dlx::test
