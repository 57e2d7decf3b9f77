#pragma once

#include "engines/tree_dp/plan/units.hpp"

namespace dlx::detail::tree_dp {

/// A decomposition with no joins: the units are dealt into layers by an order of the items.
class Path {
 public:
  /// Takes the best of several orders. `forks` are the steps of a task from its first fork on, and
  /// their options are the first units.
  Path(Context& context, const Problem& problem, const Subproblem& subproblem, const Units& units,
       const Task& forks);

  /// That of its widest table, and the most work that it can take.
  [[nodiscard]] Width width() const { return width_; }
  [[nodiscard]] double bound() const { return bound_; }
  [[nodiscard]] Outline outline();

 private:
  void deal(const std::vector<ItemId>& order);
  void measure();
  void add_fork(Outline& outline, std::uint32_t place) const;

  Ticker tick_;
  const Problem& problem_;
  const Units& units_;
  const Task& forks_;
  Lists<std::uint32_t> layers_;
  Width width_ = 0;
  double bound_ = 0;
};

}  // namespace dlx::detail::tree_dp
