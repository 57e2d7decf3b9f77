#pragma once

#include "engines/lagrangian/relaxation.hpp"
#include "engines/lagrangian/tuning.hpp"

#include <span>
#include <vector>

namespace dlx::detail {

/// A price for each row key. Any prices at all give a true bound; good ones give a high one.
using Prices = std::vector<double>;

/// Finds good prices by iterative scaling (Sinkhorn, 1964). An option's reduced cost is its cost
/// less the prices of its rows, and its likelihood is exp(-reduced cost / temperature). Row after
/// row, the price is moved until the likelihoods add up to what the row wants. As the temperature
/// falls, the likelihoods near an optimum of the linear program and the prices one of its dual.
class Scaling {
 public:
  explicit Scaling(Context& context)
      : tick_(context), tuning_(context.tuning<LagrangianTuning>()) {}

  /// Prices that share out each option's cost evenly. They are the best there are if every option
  /// costs the same for its length.
  static Prices even_prices(const Relaxation& relaxation);

  /// By up to `rounds` passes through the rows.
  Work improve(const Relaxation& relaxation, double temperature, int rounds, Prices& prices);
  /// By column: roughly, the chance that a cheap cover takes the option.
  [[nodiscard]] std::span<const double> likelihoods() const { return likelihoods_; }

 private:
  /// Returns the largest relative change that a row needed.
  double scale_rows(const Relaxation& relaxation);

  Ticker tick_;
  const LagrangianTuning& tuning_;
  std::vector<double> likelihoods_;
  /// By row: what its likelihoods have been multiplied by, and the factor that would make its price
  /// 0.
  std::vector<double> factors_;
  std::vector<double> neutral_factors_;
};

}  // namespace dlx::detail
