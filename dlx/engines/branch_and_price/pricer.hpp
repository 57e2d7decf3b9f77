#pragma once

#include "core/branch_and_bound/dual_bound.hpp"
#include "engines/branch_and_price/diagram.hpp"

namespace dlx::detail::branch_and_price {

/// What all threads know of the problem.
struct Decomposition {
  const LinearProgram& program;
  Blocks blocks;
  /// By kind.
  std::vector<Diagram> diagrams{};
};

/// Blocks of one kind in which the same options are fixed, the same way. They count as one block
/// that is wanted several times.
struct Group {
  std::size_t kind = 0;
  std::vector<std::size_t> blocks;
  /// Those of the first block.
  std::span<const Index> columns;
};

/// Solves the blocks of a domain, under prices on the links.
class Pricer {
 public:
  Pricer(const Decomposition& whole, Domain& domain)
      : whole_(whole), domain_(domain), bound_(whole.program, domain) {}

  /// Takes up the domain as it is now, which must be settled.
  void load();
  [[nodiscard]] const Residual& residual() const { return residual_; }
  /// Those that have a free option.
  [[nodiscard]] std::span<const Group> groups() const { return groups_; }
  [[nodiscard]] bool admits(const Group& group, const Pattern& pattern) const;

  /// Adds up to `most` patterns that share no option, the cheapest first. Returns the reduced cost
  /// of that one's free options, or nothing if there is none. `prices` is by row.
  std::optional<double> price(const Group& group, std::span<const double> prices, std::size_t most,
                              std::vector<Pattern>& patterns);

  /// What the prices prove, in exact integers: no cover costs less. It fixes the options that they
  /// settle within the domain's limit. Every group must have a pattern.
  Total prove(std::span<const double> prices);

 private:
  template <class Value, class CostOf>
  void set_costs(const Group& group, Value barred, CostOf cost_of, std::vector<Value>& costs) const;
  void fix_by_moves(const Group& group, std::span<const Total> through, Total most);

  const Decomposition& whole_;
  Domain& domain_;
  Residual residual_;
  DualBound bound_;
  std::vector<Group> groups_;
  /// Of the group at hand: by move, and by node.
  std::vector<double> costs_;
  std::vector<double> to_end_;
};

}  // namespace dlx::detail::branch_and_price
