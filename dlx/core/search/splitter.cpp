// Every part cuts the top of the search tree into the same small tasks, sorts them by a guess at
// their size, and takes its own share. All of it is in integers, so every machine agrees.
#include "core/search/splitter.hpp"

#include "core/search/tuning.hpp"
#include "core/undoable_links.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace dlx::detail {
namespace {

class Splitter {
 public:
  Splitter(Context& context, const Problem& problem, UndoableLinks& links)
      : context_(context),
        tick_(context),
        problem_(problem),
        links_(links),
        tallied_at_(problem.item_count()),
        sharers_(problem.color_count() + 1) {}

  /// Cuts where the branch counts on a path multiply to `fineness`. Returns the number of tasks.
  std::size_t cut(std::uint64_t fineness) {
    fineness_ = fineness;
    forks_.clear();
    leaves_.clear();
    descend(no_fork, 0, 1);
    return leaves_.size();
  }

  std::vector<Task> deal(const Task& root, Part part) {
    std::ranges::stable_sort(leaves_, {},
                             [](const Leaf& leaf) { return std::tie(leaf.rarity, leaf.clashes); });
    std::vector<Task> tasks;
    std::map<std::size_t, std::vector<std::size_t>> wide;
    for (std::size_t i = 0; i < leaves_.size(); ++i) {
      // Back and forth, so that no part has the largest task of every round.
      const std::size_t seat = i % part.count;
      if ((i / part.count % 2 == 0 ? seat : part.count - 1 - seat) != part.index - 1) continue;
      if (is_wide(leaves_[i].fork)) {
        wide[leaves_[i].fork].push_back(leaves_[i].branch);
      } else {
        append_path(leaves_[i].fork, leaves_[i].branch, tasks.emplace_back(root));
        tick_(tasks.back().size());
      }
    }
    for (auto& [fork, branches] : wide)
      append_branches(forks_[fork], std::move(branches), tasks.emplace_back(root));
    return tasks;
  }

 private:
  static constexpr std::size_t no_fork = ~std::size_t{0};

  struct Fork {
    std::size_t parent = no_fork;
    std::size_t branch = 0;
    UndoableLinks::Branches branches;
  };
  /// A task is the smaller the more branches there were on its way, and the more its last option
  /// rules out.
  struct Leaf {
    std::size_t fork = no_fork;
    std::size_t branch = 0;
    std::uint64_t rarity = 0;
    std::uint64_t clashes = 0;
  };

  // Each level at least doubles `rarity`, so the recursion is shallow.
  void descend(std::size_t parent, std::size_t branch, std::uint64_t rarity) {
    const UndoableLinks::Branches branches = links_.branches();
    if (branches.count == 0) return leaves_.push_back({parent, branch, ~std::uint64_t{0}, 0});
    const std::size_t fork = forks_.size();
    forks_.push_back({parent, branch, branches});
    rarity *= branches.count;
    if (rarity >= fineness_) return add_leaves(fork, rarity);
    const std::size_t mark = links_.mark();
    for (std::size_t next = 0; next < branches.count; ++next) {
      Task steps;
      branches.append(next, steps);
      if (links_.follow(steps)) descend(fork, next, rarity);
      links_.undo_to(mark);
    }
  }

  void add_leaves(std::size_t fork, std::uint64_t rarity) {
    ++nodes_;
    const auto& branches = forks_[fork].branches;
    for (std::size_t branch = 0; branch < branches.count; ++branch)
      leaves_.push_back(
          {fork, branch, rarity, branches.exclusive ? clashes_of(branches, branch) : branch});
  }

  std::uint64_t clashes_of(const UndoableLinks::Branches& branches, std::size_t branch) {
    const Links& links = links_.links();
    std::uint64_t clashes = 0;
    for (const auto [item, color] : problem_.uses(branches.options[branch])) {
      tick_();
      if (links.has_color(item)) continue;
      if (color != 0 && std::exchange(tallied_at_[item], nodes_) != nodes_) {
        links.for_each_color(item, [&](std::uint32_t other) { sharers_[other] = 0; });
        links.for_each_color(item, [&](std::uint32_t other) { ++sharers_[other]; });
        tick_(links.holders(item));
      }
      clashes += links.holders(item) - (color != 0 ? sharers_[color] : 0);
    }
    return clashes;
  }

  /// Each of its branches forbids all those before it.
  [[nodiscard]] bool is_wide(std::size_t fork) const {
    return fork != no_fork && !forks_[fork].branches.exclusive &&
           forks_[fork].branches.count > context_.tuning<SearchTuning>().widest_fork_written_out;
  }

  /// The path to the last of the `chosen` branches, which defers the others on its way.
  void append_branches(const Fork& fork, std::vector<std::size_t> chosen, Task& task) const {
    context_.note("wide fork");
    std::ranges::sort(chosen);
    append_path(fork.parent, fork.branch, task);
    const std::size_t first = task.size();
    fork.branches.append(chosen.back(), task);
    chosen.pop_back();
    for (const std::size_t branch : chosen) task[first + branch].kind = Step::Kind::deferred;
  }

  void append_path(std::size_t fork, std::size_t branch, Task& task) const {
    if (fork == no_fork) return;
    append_path(forks_[fork].parent, forks_[fork].branch, task);
    forks_[fork].branches.append(branch, task);
  }

  Context& context_;
  Ticker tick_;
  const Problem& problem_;
  UndoableLinks& links_;
  std::uint64_t fineness_ = 1;
  std::vector<Fork> forks_;
  std::vector<Leaf> leaves_;
  /// The live options of each color, as counted at the node that `tallied_at_` gives for its item.
  std::size_t nodes_ = 0;
  std::vector<std::size_t> tallied_at_;
  std::vector<std::size_t> sharers_;
};

}  // namespace

std::vector<Task> tasks_of_part(Context& context, const Problem& problem, const Task& root,
                                Part part) {
  check(part);
  if (part.count == 1) return {root};
  UndoableLinks links(context);
  if (!links.load(problem, root)) return {};
  Splitter splitter(context, problem, links);
  // Dead ends near the root leave fewer tasks than the branch counts promise.
  const std::uint64_t wanted = std::max<std::uint64_t>(20 * std::uint64_t{part.count}, 512);
  std::uint64_t fineness = wanted;
  while (splitter.cut(fineness) < wanted && fineness < (wanted << 12)) fineness *= 2;
  return splitter.deal(root, part);
}

}  // namespace dlx::detail
