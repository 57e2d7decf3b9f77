#include "core/simplex/simplex.hpp"
#include "support/paths.hpp"
#include "support/rankings.hpp"

#include <limits>

namespace dlx::test {
namespace {

using detail::Index;
using detail::Simplex;

/// Ranks with the engines that are `kept` and no others, on one thread and on several.
void check_with(std::initializer_list<std::string_view> kept, const Problem& problem,
                Settings settings, Paths& paths, std::uint64_t seed) {
  INFO("seed " << seed << '\n' << to_text(problem));
  const detail::Tuning tuning = only(kept, eager_tuning(seed));
  const std::vector<Cover> covers = brute_force(problem, settings);
  settings.threads = seed % 5 == 0 ? 3 : 1;
  require_best_of(covers, problem, query_for(seed),
                  best(paths.setup(problem, tuning), settings, query_for(seed)));
}

/// The heaviest independent set of a random graph, whose relaxation is all halves.
Problem independent_sets(Random& random, std::size_t vertices, std::size_t edges) {
  Problem problem;
  std::vector<std::vector<Use>> options;
  for (std::size_t v = 0; v < vertices; ++v)
    options.push_back({problem.add_primary("v" + std::to_string(v), {0, 1})});
  for (std::size_t e = 0; e < edges; ++e) {
    const ItemId edge = problem.add_secondary("e" + std::to_string(e));
    const auto from = static_cast<std::size_t>(random.below(vertices));
    options[from].emplace_back(edge);
    options[(from + 1 + random.below(vertices - 1)) % vertices].emplace_back(edge);
  }
  for (const auto& uses : options)
    problem.add_option(uses, -10 - static_cast<Cost>(random.below(9)));
  return problem;
}

struct LinearProgram {
  Simplex::Matrix matrix{.columns = {}, .rows = {}, .tolerance = 1e-9};
  std::vector<Simplex::Variable> variables;
};

/// It is feasible, as each row's range holds what it adds up to when all columns are 1/2.
LinearProgram random_program(Random& random, Index rows, Index columns) {
  LinearProgram program;
  std::vector<double> halves(rows);
  for (Index column = 0; column < columns; ++column) {
    for (Index row = 0; row < rows; ++row) {
      if (random.below(rows) >= 4) continue;
      const auto factor = std::array<float, 5>{1, 1, 1, -1, 2}[random.below(5)];
      program.matrix.columns.add({row, factor});
      halves[row] += factor / 2.0;
    }
    program.matrix.columns.end_list();
    program.variables.push_back({static_cast<double>(random.below(100'000)) / 1000 - 30, 0, 1});
  }
  for (Index row = 0; row < rows; ++row) {
    program.matrix.columns.add({row, 1});
    program.matrix.columns.end_list();
    program.variables.push_back(
        {0, -halves[row] - static_cast<double>(random.below(2)), -halves[row]});
  }
  program.matrix.rows = transposed(program.matrix.columns, rows);
  return program;
}

/// A solution is optimal if it is feasible, and prices prove its cost.
void require_optimal(Simplex& simplex, const Simplex::Matrix& matrix) {
  std::vector<double> prices(matrix.rows.size());
  for (const auto [row, price] : simplex.prices()) prices[row] = price;
  std::vector<double> sums(matrix.rows.size());
  double cost = 0;
  double bound = 0;
  for (Index v = 0; v < matrix.columns.size(); ++v) {
    const Simplex::Variable& variable = simplex.variable(v);
    REQUIRE(std::abs(variable.value - std::clamp(variable.value, variable.lower, variable.upper)) <
            1e-6);
    double slack = variable.cost;
    for (const auto [row, factor] : matrix.columns[v]) {
      sums[row] += factor * variable.value;
      slack -= factor * prices[row];
    }
    cost += variable.cost * variable.value;
    bound += std::min(slack * variable.lower, slack * variable.upper);
  }
  for (const double sum : sums) REQUIRE(std::abs(sum) < 1e-6);
  REQUIRE(std::abs(cost - bound) < 1e-4);
  REQUIRE(std::abs(cost - simplex.objective()) < 1e-4);
}

}  // namespace

TEST_CASE("the simplex reaches an optimum from any basis, and again after a change", "[best]") {
  Run run;
  detail::Work work = 0;
  Simplex::Scratch scratch{{detail::Markowitz(run.context), work}};
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto rows = static_cast<Index>(1 + 2 * seed);
    const auto [matrix, variables] = random_program(random, rows, 3 * rows);
    detail::Sparse basis;  // Every third is a column, so it is often singular.
    for (Index row = 0; row < rows; ++row)
      basis.push_back({row % 3 == 0 ? row : 3 * rows + row, 1});
    Simplex simplex(scratch);
    simplex.load(std::make_shared<const Simplex::Matrix>(matrix), variables, basis);
    for (Index fixed = 0; fixed < 3; ++fixed) {
      REQUIRE(simplex.solve(std::numeric_limits<double>::infinity(), detail::unlimited, 100'000) ==
              Simplex::Outcome::optimal);
      require_optimal(simplex, matrix);
      simplex.fix(fixed, 0.5);
    }
  }
}

TEST_CASE("branch and cut alone ranks as brute force does", "[best]") {
  constexpr Cost near_overflow = std::numeric_limits<Cost>::max() / 22;
  const std::vector<std::pair<Cost, Cost>> scales{
      {0, 0}, {3, 0}, {1000, 500}, {5, near_overflow - 5}, {near_overflow, 0}, {50, -50}, {9, 9}};
  Paths paths;
  for (std::uint64_t seed = 0; seed < 1400; ++seed) {
    const auto [spread, base_cost] = scales[seed % scales.size()];
    const auto [problem, settings] = random_case(seed, spread, base_cost);
    check_with({"branch-and-cut"}, problem, settings, paths, seed);
  }
  CHECK(paths.missing({"branch-and-cut", "clique", "odd set", "frontier full"}) == "");
}

TEST_CASE("cuts and probes lose no cover of larger problems", "[best][threads]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const bool has_multiplicities = seed % 4 == 3;
    const Cost spread = Cost{1} << (seed * 7 % 56);
    check_with(
        {"branch-and-cut"},
        random_problem(random, {has_multiplicities ? 6U : 13U, 4, has_multiplicities ? 30U : 70U, 5,
                                seed % 4 > 0, has_multiplicities, spread, spread / 2, 2}),
        {}, paths, seed);
  }
  CHECK(paths.missing({"clique", "odd set", "probe closed", "relaxation refuted", "link woken"}) ==
        "");
}

TEST_CASE("parts that come apart in the tree are solved apart", "[best]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 100; seed += 2) {
    Random random(seed);
    check_with({"branch-and-cut"},
               side_by_side({independent_sets(random, 10, 22), independent_sets(random, 9, 20)}),
               {}, paths, seed);
  }
  CHECK(paths.missing({"side part"}) == "");
}

TEST_CASE("LNS gives only covers, and better ones", "[best][threads]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const bool has_multiplicities = seed % 2 == 1;
    const Problem problem =
        random_problem(random, {has_multiplicities ? 6U : 10U, 3, has_multiplicities ? 24U : 50U, 3,
                                seed % 4 > 1, has_multiplicities, 100, 30});
    check_with({"backtracking", "lns"}, problem,
               {.engine = Engine::links, .forbid = {static_cast<OptionId>(seed % 20)}}, paths,
               seed);
  }
  CHECK(paths.missing({"cover improved"}) == "");
}

}  // namespace dlx::test
