#pragma once

#include "support/catch.hpp"
#include "support/oracle.hpp"

#include <dlx/best.hpp>

#include <algorithm>
#include <set>

namespace dlx::test {

inline Cost cost_of(const Problem& problem, std::span<const OptionId> cover) {
  Cost total = 0;
  for (const OptionId option : cover) total += problem.cost(option);
  return total;
}

inline BestQuery query_for(std::uint64_t seed) {
  return {seed % 2 == 0 ? Goal::minimize : Goal::maximize, seed % 3 == 0 ? 1 + seed % 11 : 1};
}

/// `covers` are all that there are, sorted.
inline void require_best_of(const std::vector<Cover>& covers, const Problem& problem,
                            const BestQuery& query, const Result<Ranking>& result) {
  std::vector<Cost> expected;
  expected.reserve(covers.size());
  for (const Cover& cover : covers) expected.push_back(cost_of(problem, cover));
  std::ranges::sort(expected);
  if (query.goal == Goal::maximize) std::ranges::reverse(expected);
  expected.resize(std::min(expected.size(), query.top));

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
  REQUIRE((result.value.count == (query.prune ? std::nullopt : std::optional(covers.size()))));
  if (!query.prune) return;
  REQUIRE((result.value.bound == (costs.empty() ? std::nullopt : std::optional(costs.front()))));
}

}  // namespace dlx::test
