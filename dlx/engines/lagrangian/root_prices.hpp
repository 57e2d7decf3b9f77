#pragma once

#include "engines/lagrangian/bound_search.hpp"

namespace dlx::detail {

/// Finds the root's prices, by cooling from a temperature at which every option has some
/// likelihood.
class RootPrices {
 public:
  /// Starts `pass.prices` afresh.
  RootPrices(Pass& pass, const Subproblem& root, int rounds);

  /// Lowers the temperature. The last step also fills `pass.least_with`.
  Work cool();
  [[nodiscard]] bool is_cold() const { return is_cold_; }
  [[nodiscard]] const Bound& bound() const { return best_; }
  /// The temperature at which the prices are left.
  [[nodiscard]] double coldest() const { return coldest_; }

 private:
  [[nodiscard]] double typical_reduced_cost() const;

  Pass& pass_;
  const Subproblem& root_;
  int rounds_;
  Relaxation relaxation_;
  Scaling scaling_;
  Bound latest_;
  Bound best_;
  double temperature_ = 1;
  double coldest_ = 1;
  bool is_cold_ = false;
};

}  // namespace dlx::detail
