#pragma once

#include "engines/branch_and_price/blocks.hpp"

#include <algorithm>

namespace dlx::detail::branch_and_price {

/// The options of one solution of a block, ascending.
using Pattern = std::vector<Index>;

/// A decision diagram: every solution of a block is a path through it. A path makes one *move* in
/// each layer, which takes an option or none. Partial paths with the same ways to go on share a
/// node.
class Diagram {
 public:
  static constexpr Index no_option = no_index;

  /// Nothing if it takes more than `most_nodes`, which it lowers by those that it has.
  static std::optional<Diagram> compile(Context& context, const Shape& shape,
                                        std::size_t& most_nodes, Work& work);

  /// By layer. A move is known by its place among the entries.
  [[nodiscard]] const Lists<Index>& moves() const { return moves_; }
  [[nodiscard]] std::size_t arc_count() const { return arcs_.size(); }

  /// Fills `to_end` with each node's least cost from there on, and returns that of a whole path.
  /// `costs` is by move. `barred`, for a move or a node, is far above any sum of the others.
  template <class Value>
  Value price(std::span<const Value> costs, Value barred, std::vector<Value>& to_end) const {
    to_end.resize(first_nodes_.back() + 1);
    to_end[dead] = barred;
    to_end.back() = 0;
    const Index* arc = arcs_.data() + arcs_.size();
    for (std::size_t layer = moves_.size(); layer-- > 0;) {
      const auto moves = costs.subspan(moves_.starts[layer], moves_[layer].size());
      for (Index node = first_nodes_[layer + 1]; node-- > first_nodes_[layer];) {
        Value least = barred;
        for (auto cost = moves.rbegin(); cost != moves.rend(); ++cost)
          least = std::min<Value>(least, *cost + to_end[*--arc]);
        to_end[node] = least;
      }
    }
    return first_nodes_[0] < first_nodes_[1] ? to_end[first_nodes_[0]] : barred;
  }

  /// After `price` has found a path: its moves.
  [[nodiscard]] std::vector<std::size_t> cheapest_path(std::span<const double> costs,
                                                       std::span<const double> to_end) const;

  /// After `price`: by move, the least cost of a path that makes it.
  template <class Value>
  std::vector<Value> least_through(std::span<const Value> costs, Value barred,
                                   std::span<const Value> to_end) const {
    std::vector<Value> through(costs.size(), barred);
    std::vector<Value> from_start(to_end.size(), barred);
    from_start[first_nodes_[0]] = 0;
    const Index* arc = arcs_.data();
    for (std::size_t layer = 0; layer < moves_.size(); ++layer) {
      for (Index node = first_nodes_[layer]; node < first_nodes_[layer + 1]; ++node) {
        for (std::size_t move = moves_.starts[layer]; move < moves_.starts[layer + 1];
             ++move, ++arc) {
          const Value reached = from_start[node] + costs[move];
          from_start[*arc] = std::min(from_start[*arc], reached);
          through[move] = std::min<Value>(through[move], reached + to_end[*arc]);
        }
      }
    }
    return through;
  }

 private:
  static constexpr Index dead = 0;

  void reduce(Context& context, std::vector<std::vector<Index>> arcs, bool has_end);

  Lists<Index> moves_;
  /// By layer, and then the one node at which all paths end.
  std::vector<Index> first_nodes_;
  /// Node after node, where each move leads.
  std::vector<Index> arcs_;
};

/// The moves of a diagram.
Lists<Index> layers_of(const Shape& shape, Work& work);

}  // namespace dlx::detail::branch_and_price
