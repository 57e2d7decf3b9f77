#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"

#include <dlx/sudoku/why.hpp>

#include <algorithm>
#include <numeric>

namespace dlx::test {
namespace {

/// Whether some set of options satisfies all of a conflict. An item of any number keeps every
/// option in play.
bool can_be_satisfied(const Problem& problem, const Conflict& conflict) {
  Problem loose;
  const ItemId any = loose.add_primary("any", {0, max_multiplicity});
  for (const ItemId item : conflict.items) {
    problem.is_primary(item) ? loose.add_primary(problem.name(item), problem.multiplicity(item))
                             : loose.add_secondary(problem.name(item));
  }
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    std::vector<WeightedUse> uses;
    for (std::size_t place = 0; const Use use : problem.uses(option)) {
      const Weight weight = problem.weighted_uses(option)[place++].weight;
      const auto item = loose.find_item(problem.name(use.item));
      if (item)
        uses.emplace_back(use.color == 0 ? *item : loose.colored(*item, problem.color_name(use)),
                          weight);
    }
    const bool matters = !uses.empty() || std::ranges::count(conflict.forced, option) > 0;
    if (matters && problem.has_primary(option)) uses.emplace_back(any);
    loose.add_weighted_option(uses);
  }
  return !brute_force(loose, {.force = conflict.forced, .forbid = conflict.forbidden}).empty();
}

void check_minimal(const Problem& problem, const Conflict& conflict) {
  REQUIRE(!can_be_satisfied(problem, conflict));
  for (const auto list : {&Conflict::items, &Conflict::forced, &Conflict::forbidden}) {
    REQUIRE(std::ranges::is_sorted(conflict.*list));
    for (const std::uint32_t member : conflict.*list) {
      Conflict less = conflict;
      std::erase(less.*list, member);
      REQUIRE(can_be_satisfied(problem, less));
    }
  }
}

/// Follows the argument as a reader would, for settings that force nothing.
void check_argument(const Problem& problem, const Settings& settings, const Argument& argument) {
  std::vector<std::int64_t> weights(problem.item_count());
  std::int64_t needed = 0;
  for (const auto [item, weight] : argument.weights) {
    weights[item] = weight;
    const auto [least, most] = problem.multiplicity(item);
    needed += weight * static_cast<std::int64_t>(weight > 0 ? least : most);
    if (argument.modulus != 0) REQUIRE(least == most);
  }
  std::int64_t available = 0;
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    const bool is_out =
        !problem.has_primary(option) || std::ranges::count(settings.forbid, option) > 0;
    std::int64_t weight = 0;
    for (const auto [item, color, times] : problem.weighted_uses(option)) {
      weight += color == 0 ? weights[item] * static_cast<std::int64_t>(times) : 0;
    }
    if (is_out) continue;
    available += std::max<std::int64_t>(weight, 0);
    if (argument.modulus != 0) REQUIRE(weight % argument.modulus == 0);
  }
  REQUIRE(needed == argument.needed);
  if (argument.modulus == 0) REQUIRE(available == argument.available);
  REQUIRE((argument.modulus != 0 ? needed % argument.modulus != 0 : needed > available));
}

/// Whether any weights at all refute a problem without secondary items or multiplicities.
bool has_argument_modulo(const Problem& problem, int modulus) {
  std::vector<int> weights(problem.item_count());
  for (auto next = weights.begin(); next != weights.end();) {
    bool refutes = std::accumulate(weights.begin(), weights.end(), 0) % modulus != 0;
    for (OptionId option = 0; refutes && option < problem.option_count(); ++option) {
      int weight = 0;
      for (const Use use : problem.uses(option)) weight += weights[use.item];
      refutes = weight % modulus == 0;
    }
    if (refutes) return true;
    for (next = weights.begin(); next != weights.end() && ++*next == modulus;) *next++ = 0;
  }
  return false;
}

Problem langford_pairs(int pairs) {
  Problem problem;
  for (int item = 0; item < 3 * pairs; ++item) problem.add_primary(std::to_string(item));
  for (int pair = 1; pair <= pairs; ++pair) {
    for (int slot = 0; slot + pair + 1 < 2 * pairs; ++slot)
      problem.add_option({Use(2 * pairs + pair - 1), Use(slot), Use(slot + pair + 1)});
  }
  return problem;
}

}  // namespace

TEST_CASE("every conflict is one, and has nothing to spare", "[why]") {
  Paths paths;
  std::size_t with_settings = 0;
  for (std::uint64_t seed = 0; seed < 2500; ++seed) {
    const auto [problem, settings] = random_case(seed);
    if (problem.option_count() > 16) continue;
    INFO("seed " << seed << '\n' << describe(settings) << '\n' << to_text(problem));
    const auto result = why(paths.setup(problem, eager_tuning(seed)), settings, {});
    const auto& [cover, conflict] = result.value;
    REQUIRE(result.status == Status::complete);
    REQUIRE(conflict.has_value() == brute_force(problem, settings).empty());
    REQUIRE(conflict.has_value() != cover.has_value());
    if (!conflict) continue;
    check_minimal(problem, *conflict);
    with_settings += !conflict->forced.empty() || !conflict->forbidden.empty() ? 1 : 0;
    if (conflict->argument && settings.force.empty())
      check_argument(problem, settings, *conflict->argument);
  }
  CHECK(with_settings > 20);
  CHECK(paths.missing({"rotation", "argument kept to", "rule put off"}) == "");
}

TEST_CASE("an argument weighs the items of multiplicity 0 that it rests on", "[why]") {
  const Problem problem = parse("0|a b\na b\n");
  const Argument argument = why(problem).value.conflict.value().argument.value();
  check_argument(problem, {}, argument);
  CHECK(argument.weights.size() == 2);
}

TEST_CASE("arithmetic alone refutes only what has no cover", "[why]") {
  std::size_t by_weights = 0;
  std::size_t by_residues = 0;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    auto [problem, settings] = random_case(seed);
    if (Random random(seed); seed % 8 == 0) {
      problem = random_problem(random, {7, 1, 18, 3, true, seed % 16 == 0, 0, 0, 3});
      settings = {};
    } else if (seed % 8 == 1) {
      problem = random_problem(random, {7, 0, 20, 2, true, seed % 16 == 1, 0, 0, 2});
      settings = {};
    }
    INFO("seed " << seed << '\n' << describe(settings) << '\n' << to_text(problem));
    const auto argument = refute(problem, settings).value;
    if (!argument) continue;
    REQUIRE(brute_force(problem, settings).empty());
    if (settings.force.empty()) check_argument(problem, settings, *argument);
    ++(argument->modulus == 0 ? by_weights : by_residues);
  }
  CHECK(by_weights > 500);
  CHECK(by_residues > 10);
}

TEST_CASE("no argument modulo a small number is missed", "[why]") {
  std::size_t with_argument = 0;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const Problem problem = random_problem(random, {5, 0, 5 + seed % 3, 4});
    if (!has_argument_modulo(problem, 4) && !has_argument_modulo(problem, 3)) continue;
    INFO("seed " << seed << '\n' << to_text(problem));
    const auto found = solve(detail::Setup{problem, only({"modular"})}, {});
    REQUIRE(found.statistics.engine == "modular");
    ++with_argument;
  }
  CHECK(with_argument > 100);
}

TEST_CASE("the classic arguments are found in their plainest form", "[why]") {
  const Problem pairs = langford_pairs(41);
  CHECK(solve(pairs, {.node_limit = 100'000}).status == Status::complete);
  CHECK(refute(pairs).value.value().modulus == 2);
  CHECK(!refute(langford_pairs(40)).value);

  const Problem board = mutilated_board(16);
  const Conflict conflict = why(board, {.node_limit = 5'000'000}).value.conflict.value();
  check_argument(board, {}, conflict.argument.value());
  CHECK(conflict.argument->modulus == 0);
  CHECK(conflict.items.size() < board.item_count());
}

TEST_CASE("a conflict that is cut short still is one", "[why]") {
  const Problem problem = side_by_side({langford_pairs(3), mutilated_board(4)});
  std::size_t smallest = problem.item_count();
  std::size_t cut_short = 0;
  Result<Explanation> result{{}, Status::stopped};
  for (std::uint64_t nodes = 1; result.status == Status::stopped; nodes += 5) {
    result = why(problem, {.node_limit = nodes});
    if (!result.value.conflict) continue;
    REQUIRE(result.value.conflict->items.size() <= smallest);
    if (result.value.conflict->items.size() < smallest)
      REQUIRE(!can_be_satisfied(problem, *result.value.conflict));
    smallest = result.value.conflict->items.size();
    cut_short += result.status == Status::stopped ? 1 : 0;
  }
  CHECK(cut_short > 2);
  CHECK(smallest < 17);
}

TEST_CASE("the clues at fault in a Sudoku are a conflict with none to spare", "[why]") {
  const sudoku::Shape shape(2, 3);
  const auto has_solution = [&](const sudoku::Conflict& conflict) {
    sudoku::Grid grid(shape);
    for (const auto [cell, digit] : conflict.givens) grid.set_digit(cell, digit);
    for (const auto [cell, digit] : conflict.ruled_out)
      grid.set_candidates(cell, grid.candidates(cell) & ~sudoku::only(digit));
    return sudoku::solve(grid).value.has_value();
  };
  std::size_t with_marks = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    sudoku::Grid grid(shape);
    for (int cell = 0; cell < shape.cells(); ++cell) {
      if (random.below(2) == 0) grid.set_candidates(cell, 1 + random.below(grid.all_digits()));
    }
    const auto [solution, conflict] = sudoku::why(grid).value;
    REQUIRE(solution.has_value() == sudoku::solve(grid).value.has_value());
    if (solution) continue;
    REQUIRE(!has_solution(conflict.value()));
    with_marks += conflict->ruled_out.empty() ? 0 : 1;
    for (const auto list : {&sudoku::Conflict::givens, &sudoku::Conflict::ruled_out}) {
      for (const sudoku::Candidate clue : *conflict.*list) {
        sudoku::Conflict less = *conflict;
        std::erase(less.*list, clue);
        REQUIRE(has_solution(less));
      }
    }
  }
  CHECK(with_marks > 5);
}

}  // namespace dlx::test
