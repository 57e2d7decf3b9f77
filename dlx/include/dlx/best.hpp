#pragma once

#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace dlx {

enum class Goal { minimize, maximize };

inline constexpr std::size_t max_top = 1'000'000;

struct RankedCover {
  Cost cost = 0;
  /// In ascending order.
  Cover cover;
};

struct BestQuery {
  Goal goal = Goal::minimize;
  /// How many covers to rank, from 1 to `max_top`.
  std::size_t top = 1;
  /// If false, every cover is visited and no bound is worked out.
  bool prune = true;
  /// The search ends, with the status `limit_reached`, once no other cover can beat the last of the
  /// `top` by more than this percentage of its cost.
  double gap = 0;
  /// A cover to begin from. It must keep to the forced and forbidden options.
  std::optional<Cover> start{};
  /// These are told of each cover that is better than all before it, and of each better bound. The
  /// calls come one at a time, from any thread of the search, which waits for them.
  std::function<void(const RankedCover&)> on_better{};
  std::function<void(Cost)> on_bound{};
};

struct Ranking {
  /// Best first. If the search was complete and these are fewer than `top`, there are no others.
  std::vector<RankedCover> covers{};
  /// No cover is better than this. Nothing if there is no cover, or if no bound was worked out.
  std::optional<Cost> bound{};
  /// How many covers were visited, if nothing was pruned.
  std::optional<std::uint64_t> count{};
};

/// How far `bound` is from `cost`, as a percentage of `cost`. Infinite if only `cost` is 0.
double gap_percent(Cost cost, Cost bound);

/// The covers of least, or greatest, total cost. Throws `Error` if a total could overflow, or if
/// the start is no cover.
Result<Ranking> best(const Problem& problem, const Settings& settings = {},
                     const BestQuery& query = {});

}  // namespace dlx
