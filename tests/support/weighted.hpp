#pragma once

#include <dlx/problem.hpp>
#include <dlx/random.hpp>

#include <string>
#include <vector>

// Random problems of the shapes that the engines for weights look for. Weights are up to
// `heaviest`.
namespace dlx::test {

/// Every option is in every sack, and gains more the heavier it is. A sack holds about half.
inline Problem random_knapsacks(Random& random, ItemId sacks, std::size_t options,
                                Weight heaviest) {
  Problem problem;
  for (ItemId sack = 0; sack < sacks; ++sack)
    problem.add_primary("sack" + std::to_string(sack), {0, heaviest * (options / 4) + 1});
  for (std::size_t option = 0; option < options; ++option) {
    std::vector<WeightedUse> uses;
    for (ItemId sack = 0; sack < sacks; ++sack) uses.emplace_back(sack, 1 + random.below(heaviest));
    problem.add_weighted_option(
        uses, -static_cast<Cost>(50 * uses[0].weight / heaviest + random.below(20)));
  }
  return problem;
}

/// The even options are a solution.
inline Problem random_equations(Random& random, ItemId equations, std::size_t count,
                                Weight heaviest) {
  Problem problem;
  std::vector<std::vector<WeightedUse>> options(count);
  for (ItemId equation = 0; equation < equations; ++equation) {
    Weight sum = 0;
    for (auto& uses : options) uses.emplace_back(equation, 1 + random.below(heaviest));
    for (std::size_t option = 0; option < count; option += 2) sum += options[option].back().weight;
    problem.add_primary("sum" + std::to_string(equation), {sum, sum});
  }
  for (const auto& uses : options)
    problem.add_weighted_option(uses, static_cast<Cost>(random.below(9)));
  return problem;
}

/// Each job goes to one agent. Agents that are `alike` have the same loads and costs, as bins do.
inline Problem random_assignment(Random& random, ItemId agents, ItemId jobs, Weight heaviest,
                                 bool are_alike = false) {
  Problem problem;
  const Weight room = heaviest * (jobs * (are_alike ? 6 : 5)) / (10 * Weight{agents}) + 1;
  for (ItemId agent = 0; agent < agents; ++agent)
    problem.add_primary("agent" + std::to_string(agent), {0, room});
  for (ItemId job = 0; job < jobs; ++job) {
    const ItemId item = problem.add_primary("job" + std::to_string(job));
    Weight load = 0;
    for (ItemId agent = 0; agent < agents; ++agent) {
      if (agent == 0 || !are_alike) load = 1 + random.below(heaviest);
      const auto cost =
          static_cast<Cost>(are_alike ? 0 : 30 - 20 * load / heaviest + random.below(9));
      problem.add_weighted_option({{item}, {agent, load}}, cost);
    }
  }
  for (ItemId agent = 0; are_alike && agent < agents;
       ++agent)  // One that stays idle saves its pay.
    problem.add_weighted_option({{agent, room}}, -1);
  return problem;
}

}  // namespace dlx::test
