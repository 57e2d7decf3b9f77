#pragma once

#include "core/links.hpp"
#include "model/task.hpp"

#include <span>
#include <utility>
#include <vector>

namespace dlx::detail {

/// Backtracking on dancing links, one move at a time. `Search` decides which move comes next.
class LinksSearch {
 public:
  enum class Outcome { branching, dead_end, solved };

  void start(Context& context, const Problem& problem, const Subproblem& subproblem);
  /// Goes down from the root by `steps`, whose forks are then taken as branches of its own. False
  /// if that ends in a clash.
  bool replay(Context& context, const Subproblem& root, std::span<const Step> steps);

  /// Looks at the current node, and starts to branch there if it can.
  Outcome expand();
  /// The dead ends that `next_branch` has passed over, since the last call.
  std::uint64_t take_dead_ends() { return std::exchange(dead_ends_, 0); }
  /// Leaves the current node for the next one in the tree. False if there is none.
  bool next_branch();

  /// For a search that is watched: what `expand` has just met, and where `next_branch` has gone.
  [[nodiscard]] SearchStep step_of(Outcome outcome) const;
  [[nodiscard]] SearchStep step_of_branch() const;

  [[nodiscard]] const Links& links() const { return links_; }
  /// Writes the current node, or just the options taken to reach it.
  void describe(Context& context, Subproblem& subproblem) const;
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

  enum class Fate : std::uint8_t { out, undecided, taken };
  struct Replayed {
    Step step;
    /// If not, the option was settled already.
    bool changes_links = false;
  };

  bool follow(Step step);
  bool next_replayed_branch();
  bool next_simple_branch(Branching& branching);
  bool next_plain_branch(Branching& branching);
  bool next_quota_branch(Branching& branching);

  Links links_;
  /// Before the first branching.
  std::vector<OptionId> taken_above_;
  /// The steps above `stack_`, and by option what they and the root have decided.
  std::vector<Replayed> replayed_;
  std::vector<Fate> fates_;
  std::vector<Branching> stack_;
  std::vector<Links::Node> excluded_;
  /// Not if a watcher must be shown the item of each dead end.
  bool skips_dead_ends_ = false;
  Work work_between_pauses_ = 0;
  std::uint64_t dead_ends_ = 0;
  Links::Head chosen_ = Links::no_item;
};

}  // namespace dlx::detail
