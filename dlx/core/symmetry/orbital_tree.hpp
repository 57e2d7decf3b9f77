#pragma once

#include "core/objective.hpp"
#include "core/symmetry/labelling.hpp"
#include "core/symmetry/orbital_branching.hpp"
#include "core/symmetry/tuning.hpp"
#include "core/undoable_links.hpp"

#include <functional>
#include <map>

namespace dlx::detail {

/// The top of a search tree, without the branches that mirror others. It ends in *leaves*: tasks
/// that are too small, or have too little symmetry, to be worth more of this.
///
/// Isomorphic nodes have equally many options, and a child has fewer than its parent. So nodes are
/// taken largest first, and each has met all its twins before it branches.
class OrbitalTree {
 public:
  /// What the leaves must keep of the covers.
  enum class Goal {
    count,    ///< Their number, with each leaf counted by its multiple.
    any,      ///< One, if there is one.
    best,     ///< One of the best cost.
    classes,  ///< One of each class, under the symmetries of the problem and its root.
  };
  struct Leaf {
    Task task;
    BigCount multiple = 1;
    /// A rough guess at the leaves of its own search tree.
    BigCount size = 1;
  };

  /// For classes there must be one task.
  OrbitalTree(Context& context, const Problem& problem, const std::vector<Task>& tasks, Goal goal,
              const OrbitalTreeTuning& tuning);

  /// For a count that goes on from the leaves of another tree.
  OrbitalTree(Context& context, const Problem& problem, std::vector<Leaf> starts,
              const OrbitalTreeTuning& tuning);

  [[nodiscard]] bool is_done() const { return waiting_.empty(); }
  /// Deals with one node. If that takes more than `most`, the node becomes a leaf.
  Work step(Work most);
  /// The order of the largest group so far, or 0 if no labelling has come to its end.
  [[nodiscard]] const BigCount& largest_order() const { return largest_order_; }
  std::vector<Leaf>& leaves() { return leaves_; }

 private:
  struct Child {
    OrbitalBranch branch;
    std::size_t options = 0;
  };
  /// Stands for all that are isomorphic to it. With no children, it is a leaf or has no cover.
  struct Node {
    Leaf leaf;
    bool is_leaf = true;
    std::vector<Child> children{};
  };

  Work examine(Leaf leaf, Work most);
  [[nodiscard]] Diagram diagram_of(const Subproblem& rest) const;
  void branch(Node& node, Subproblem rest, const Labelling& labelling);
  void end_level();

  Context& context_;
  const Problem& problem_;
  Goal goal_;
  OrbitalTreeTuning tuning_;
  UndoableLinks links_;
  /// For classes.
  std::optional<Diagram> whole_;
  /// By the number of options left.
  std::multimap<std::size_t, Leaf, std::greater<>> waiting_;
  /// The nodes with `level_options_`, in the order that they were met, which nauty has no say in.
  std::vector<Node> level_;
  std::size_t level_options_ = 0;
  /// With the cost of the options taken, if that matters.
  std::map<std::pair<Total, Form>, std::size_t> places_in_level_;
  std::vector<Leaf> leaves_;
  BigCount largest_order_;
};

}  // namespace dlx::detail
