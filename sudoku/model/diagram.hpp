#pragma once

#include "model/digits.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace dlx::sudoku::detail {

/// An automaton, unrolled along some cells: a decision diagram with a layer of nodes before each
/// cell, and one after the last. An edge is a digit. Node 0 is the start, and unless that has no
/// edge, every node is on a path from it to the last layer.
class Diagram {
 public:
  using Node = std::uint16_t;
  using Next = std::function<int(int state, int digit)>;

  /// `next` is negative where there is no edge. Nothing if there would be too many nodes.
  static std::optional<Diagram> unroll(int size, std::size_t cells, const Next& next,
                                       const std::function<bool(int)>& accepts);
  /// Just the paths on which no digit repeats, for sizes up to 9. Nothing if that is too large.
  [[nodiscard]] std::optional<Diagram> without_repeats() const;

  [[nodiscard]] std::size_t cells() const { return layers_.size() - 2; }
  [[nodiscard]] std::size_t node_count() const { return edges_.size(); }
  /// The nodes before a cell run from this to that of the next cell.
  [[nodiscard]] Node first_node(std::size_t cell) const { return layers_[cell]; }
  [[nodiscard]] Digits edges(Node node) const { return edges_[node]; }
  [[nodiscard]] Node target(Node node, int digit) const {
    return targets_[static_cast<std::size_t>(node) * size_ + digit - 1];
  }

  /// By node of the last layer: the digits that every path to it has.
  [[nodiscard]] std::vector<Digits> certain_digits() const;
  /// It is exact below 2^53.
  [[nodiscard]] double path_count() const;

 private:
  explicit Diagram(int size) : size_(size) {}
  template <class NextState, class Accepts>
  static std::optional<Diagram> build(int size, std::size_t cells, NextState next, Accepts accepts);
  void keep_paths_to(std::vector<bool> is_kept);

  int size_;
  std::vector<Node> layers_;
  std::vector<Digits> edges_;
  std::vector<Node> targets_;
};

}  // namespace dlx::sudoku::detail
