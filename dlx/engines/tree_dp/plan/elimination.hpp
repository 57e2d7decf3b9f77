#pragma once

#include "engines/tree_dp/plan/outline.hpp"

namespace dlx::detail::tree_dp {

/// Taking a vertex out of a graph joins all its neighbors to each other, and with them it makes a
/// bag of a tree decomposition.
struct Elimination {
  /// It is cut short where the bags grow too large, and empty if memory ran out.
  std::vector<std::uint32_t> order;
  /// The most work that tables of the bags can take.
  double bound = 0;
  Work work = 0;
};

struct WeightedGraph {
  Lists<std::uint32_t> neighbors;
  std::vector<Width> widths;
  /// No two are neighbors.
  std::vector<std::uint32_t> going_first;
};

/// Takes out the vertex that adds the fewest edges each time, until the bound passes `most`. Any
/// seed but 0 blurs that choice.
Elimination eliminate(Context& context, const WeightedGraph& graph, std::uint64_t seed,
                      double most);

}  // namespace dlx::detail::tree_dp
