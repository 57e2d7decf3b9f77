#pragma once

#include "model/task.hpp"
#include "search/tally.hpp"
#include "state/links.hpp"

#include <span>
#include <vector>

namespace dlx::detail {

/// Backtracking on dancing links, one move at a time. `Search` decides which move comes next.
class LinksSearch {
 public:
  enum class Outcome { branching, dead_end, solved };

  void start(const Problem& problem, const Subproblem& subproblem, std::span<float> weights);

  /// Looks at the current node, and starts to branch there if it can.
  Outcome expand();
  /// Leaves the current node for the next one in the tree. False if there is none.
  bool next_branch();

  [[nodiscard]] const Links& links() const { return links_; }
  /// Writes the current node, or just the options taken to reach it.
  void describe(Subproblem& subproblem) const;
  void list_taken(std::vector<OptionId>& taken) const;
  /// Appends the decisions that lead to the current node.
  void append_path(Task& task) const;

 private:
  /// A plain item is covered first, and its options are tried in its list. Any other item keeps
  /// its options in play: each is excluded as it is tried, and stays so for the later branches.
  struct Branching {
    Links::Head item = Links::no_item;
    /// The option being tried; `item` itself before the first, and in the branch that takes none.
    Links::Node current = Links::no_item;
    std::int32_t branches = 0;
    std::int32_t tried = 0;
    bool plain = true;
  };

  bool next_plain_branch(Branching& branching);
  bool next_quota_branch(Branching& branching);

  Links links_;
  std::vector<OptionId> taken_at_root_;
  std::vector<Branching> stack_;
  std::vector<Links::Node> excluded_;
  std::span<float> weights_;
};

}  // namespace dlx::detail
