#pragma once

#include "engines/tree_dp/plan/elimination.hpp"
#include "engines/tree_dp/plan/units.hpp"

namespace dlx::detail::tree_dp {

/// The graph to decompose. Its first vertices are *groups* of units that exclude each other, and
/// the rest are classes of the fields that the same groups touch. A bag may hold either kind: the
/// color of a vertex tells all that its edges do, while the ends of edges tell all about a
/// matching.
struct Network {
  static constexpr std::uint32_t nowhere = ~std::uint32_t{0};

  /// With `by_owner`, the units that have one item for their sole purpose are a group. Without,
  /// each unit is.
  Network(Context& context, const Units& units, bool by_owner);

  [[nodiscard]] bool is_group(std::uint32_t vertex) const { return vertex < groups.size(); }

  Lists<std::uint32_t> groups;
  /// By group: whether a cover may have none of it.
  std::vector<bool> is_optional;
  /// By field: its class, or `nowhere` if only one group touches it.
  std::vector<std::uint32_t> vertices;
  WeightedGraph graph;
};

}  // namespace dlx::detail::tree_dp
