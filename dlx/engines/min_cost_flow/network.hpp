#pragma once

#include "core/incidence.hpp"
#include "core/objective.hpp"
#include "core/sparse.hpp"

#include <optional>

namespace dlx::detail::min_cost_flow {

/// Each item is a node, and each option an arc from one side to the other. A *hub* feeds the first
/// side and drains the second by the items' multiplicities, and stands in for a side that an option
/// lacks. The flow is always the cheapest for the imbalances that it has, as *potentials* on the
/// nodes show: they leave no arc with room a negative cost.
class Network {
 public:
  /// Nothing if the problem has another shape, or its costs are too large to add up. With no
  /// objective, all is free.
  static std::optional<Network> of(const Incidence& root, const Objective* objective);

  [[nodiscard]] bool is_balanced() const { return next_ == hub(); }
  /// Lessens one node's imbalance. False if nothing can, so that there is no cover.
  bool augment(Work& work);
  /// The columns that have flow.
  [[nodiscard]] std::vector<Index> taken() const;

 private:
  /// Arcs come in opposite pairs, with those of the columns first.
  struct Arc {
    Index to = 0;
    std::uint32_t room = 0;
    Cost cost = 0;
  };
  struct Node {
    Cost potential = 0;
    std::int64_t excess = 0;
    /// In the search at hand, if `search` is its number.
    Cost distance = 0;
    Index via = no_index;
    std::uint32_t search = 0;
  };

  [[nodiscard]] Index hub() const { return static_cast<Index>(nodes_.size() - 1); }
  void add_arc(Index from, Index to, Weight least, Weight most, Cost cost);
  void take_cheapest(Index node, std::span<const Index> columns, const Demand& demand);
  void push(Index arc, std::uint32_t amount);
  std::optional<Index> search_from(Index start, Work& work);
  void skip_balanced();

  std::vector<Node> nodes_;
  std::vector<Arc> arcs_;
  Lists<Index> arcs_from_;
  Index columns_ = 0;
  /// The nodes before it are balanced.
  Index next_ = 0;
  std::uint32_t searches_ = 0;
  std::vector<std::pair<Cost, Index>> heap_;
  std::vector<Index> settled_;
};

}  // namespace dlx::detail::min_cost_flow
