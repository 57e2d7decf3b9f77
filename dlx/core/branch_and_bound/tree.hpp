#pragma once

#include "core/branch_and_bound/frontier.hpp"

#include <deque>
#include <functional>

namespace dlx::detail {

/// Branch and bound (Land and Doig, 1960), with any bound. Each thread takes the open branch with
/// the lowest bound, and *plunges* down from there, since a child starts from its parent's state at
/// no cost. It tells the findings how far the bound has risen.
class Tree {
 public:
  struct Shape {
    /// A plunge ends once its bound has gone this share of the way from the lowest to the limit.
    double deepest_plunge = 1;
    /// With this many branches waiting, each thread goes on depth first, and shares only when none
    /// do.
    std::size_t most_waiting = 0;
  };
  /// It is called between turns, with each number from 0 up.
  using BounderOf = std::function<Bounder&(std::size_t thread)>;

  /// The root has `fixings`, and the bound and start of `split`.
  Tree(Context& context, Findings& findings, BounderOf bounder_of, std::vector<Literal> fixings,
       Split split, Shape shape);

  /// Returns the work of the busiest thread.
  Work advance(Work budget, unsigned threads);
  /// One above the limit of the domains, once it is done.
  [[nodiscard]] Total dual_bound() const { return frontier_.dual_bound(); }
  [[nodiscard]] bool is_done() const {
    return dual_bound() > plungers_[0].bounder.domain().limit();
  }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct Plunger {
    Bounder& bounder;
    /// By level of its trail, from 1. The node at hand has one more.
    std::vector<std::shared_ptr<const Fork>> path{};
    std::optional<Branch> at_hand{};
    /// What the frontier has no room for. Its bounds rise toward the end.
    std::deque<Branch> stack{};
  };

  void serve(std::size_t thread, Work end_of_work);
  bool take_branch(std::size_t thread);
  static bool go_to(Plunger& plunger, std::shared_ptr<const Fork> fork);
  void begin(Plunger& plunger, Branch branch, bool has_jumped);
  void split(std::size_t thread);
  void set_aside(Plunger& plunger, Branch branch);

  Context& context_;
  Findings& findings_;
  BounderOf bounder_of_;
  Shape shape_;
  Frontier frontier_;
  /// By thread.
  std::deque<Plunger> plungers_;
  std::atomic<std::uint64_t> nodes_ = 0;
  Work spent_ = 0;
};

}  // namespace dlx::detail
