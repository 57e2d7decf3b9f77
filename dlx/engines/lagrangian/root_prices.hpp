#pragma once

#include "core/branch_and_bound/dual_bound.hpp"
#include "engines/lagrangian/scaling.hpp"

namespace dlx::detail {

/// Finds the root's prices, by cooling from a temperature at which every option has some
/// likelihood.
class RootPrices {
 public:
  /// The domain must stay at the root until it is cold.
  RootPrices(Context& context, const LinearProgram& program, Domain& domain, int rounds);

  /// Lowers the temperature.
  void cool();
  [[nodiscard]] bool is_cold() const { return is_cold_; }
  [[nodiscard]] const DualBound& bound() const { return best_; }
  [[nodiscard]] Sparse prices() const { return scaling_.prices(); }
  /// The temperature at which the prices are left.
  [[nodiscard]] double coldest() const { return coldest_; }

 private:
  [[nodiscard]] double typical_reduced_cost() const;

  const LagrangianTuning& tuning_;
  Work& work_;
  int rounds_;
  Residual residual_;
  Scaling scaling_;
  DualBound latest_;
  DualBound best_;
  double temperature_ = 1;
  double coldest_ = 1;
  bool is_cold_ = false;
};

}  // namespace dlx::detail
