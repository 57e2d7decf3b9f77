#pragma once

#include "core/branch_and_bound/bounder.hpp"

#include <condition_variable>
#include <mutex>

namespace dlx::detail {

/// The branches that wait for a thread, the lowest bound first. Any thread may call it.
class Frontier {
 public:
  /// `domain` tells the limit.
  Frontier(Findings& findings, const Domain& domain, Branch root);

  /// False, with the branch left as it is, if `room` branches wait already.
  bool push(Branch& branch, std::size_t room);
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
  Total tell_bound();

  Findings& findings_;
  const Domain& domain_;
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

}  // namespace dlx::detail
