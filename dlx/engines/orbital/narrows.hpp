#pragma once

#include "core/symmetry/orbital_tree.hpp"

namespace dlx::detail {

/// Looks for a good start of a very long count. It covers the items in input order, and merges the
/// nodes whose rests are isomorphic. Those may swell and then shrink to a few *narrows*, once a
/// region is full and little of it still matters. A greedy choice of items would not get there.
class Narrows {
 public:
  Narrows(Context& context, const Problem& problem, const std::vector<Task>& tasks);

  [[nodiscard]] bool is_done() const { return waiting_.empty(); }
  /// Deals with one node. It ends if that takes more than `most`.
  Work step(Work most);
  /// The nodes that seem to leave the least work. With their multiples, they have all the covers.
  /// It is empty if the root is as good as any.
  std::vector<OrbitalTree::Leaf>& narrowest() { return narrowest_; }

 private:
  struct Node {
    OrbitalTree::Leaf leaf;
    /// The options of its first item, each with how many it stands for.
    std::map<OptionId, std::uint64_t> choices{};
  };

  void wait(OrbitalTree::Leaf leaf);
  void end_level();

  Context& context_;
  const Problem& problem_;
  UndoableLinks links_;
  /// By their first item that is not covered.
  std::multimap<ItemId, OrbitalTree::Leaf> waiting_;
  /// The nodes of one such item, and a guess at the work that they leave.
  std::vector<Node> level_;
  std::map<Form, std::size_t> places_in_level_;
  double work_left_ = 0;
  std::vector<OrbitalTree::Leaf> narrowest_;
  std::optional<double> least_work_left_;
};

}  // namespace dlx::detail
