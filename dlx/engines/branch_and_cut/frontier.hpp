#pragma once

#include "engines/branch_and_cut/branching.hpp"

#include <condition_variable>
#include <mutex>

namespace dlx::detail::branch_and_cut {

/// A node that is yet to be solved, and how it came about.
struct Branch {
  Node::Saved node;
  std::size_t depth = 0;
  /// The root has none.
  std::optional<Branching::Choice> choice{};
  Pseudocosts::Side side = Pseudocosts::taken;
  /// That of its parent.
  double estimate = 0;
};

/// The branches that wait for a thread, the lowest bound first. Any thread may call it.
class Frontier {
 public:
  Frontier(Findings& findings, Branch root, std::size_t room);

  /// False, with the branch left as it is, if there is no room.
  bool push(Branch& branch);
  /// For a thread that has nothing left. It waits for as long as another may yet bring a branch.
  std::optional<Branch> pop(std::size_t thread);
  /// No cover in the hands of this thread costs less. Returns the least of all, which it tells the
  /// findings.
  Total hold(std::size_t thread, Total bound);

  /// For between turns.
  [[nodiscard]] Total dual_bound() const { return dual_bound_; }

  /// A turn lasts until any of its threads ends it.
  void begin_turn(std::size_t threads);
  void end_turn();
  [[nodiscard]] bool is_turn_over() const { return is_turn_over_; }
  /// Each thread of a turn calls this first.
  void join();

 private:
  Total tell_floor();

  Findings& findings_;
  std::size_t room_;
  std::atomic<bool> is_turn_over_ = false;

  std::mutex mutex_;  // Guards the rest.
  std::condition_variable changed_;
  std::vector<Branch> heap_;
  Total dual_bound_;
  /// By thread. Nothing for one that has no node.
  std::vector<std::optional<Total>> held_;
  /// The threads that have joined the turn and are not waiting.
  std::size_t working_ = 0;
};

}  // namespace dlx::detail::branch_and_cut
