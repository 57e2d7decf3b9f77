#pragma once

#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace dlx {

enum class Goal { minimize, maximize };

inline constexpr std::size_t max_top = 1'000'000;

struct BestQuery {
  Goal goal = Goal::minimize;
  /// How many covers to rank, from 1 to `max_top`.
  std::size_t top = 1;
  /// If false, every cover is visited and no bound is worked out.
  bool prune = true;
};

struct RankedCover {
  Cost cost = 0;
  /// In ascending order.
  Cover cover;
};

struct Ranking {
  /// Best first. If the search was complete and these are fewer than `top`, there are no others.
  std::vector<RankedCover> covers{};
  /// No cover is better than this. Nothing if there is no cover, or if no bound was worked out.
  std::optional<Cost> bound{};
  /// How many covers were visited, if nothing was pruned.
  std::optional<std::uint64_t> count{};
};

/// The covers of least, or greatest, total cost. Throws `Error` if a total could overflow.
Result<Ranking> best(const Problem& problem, const Settings& settings = {},
                     const BestQuery& query = {});

}  // namespace dlx
