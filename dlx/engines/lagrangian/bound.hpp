#pragma once

#include "engines/lagrangian/relaxation.hpp"
#include "engines/lagrangian/scaling.hpp"

#include <cstdint>
#include <vector>

namespace dlx::detail {

/// What a set of prices proves about the covers of a subproblem.
///
/// A cover costs the reduced costs of its options plus each row's price times the options that hold
/// the row. That is an identity, true of any prices. So the prices are first rounded to fixed
/// point, and the rest is done in integers that cannot overflow: floating-point error can make a
/// bound weaker, but never wrong.
class Bound {
 public:
  void compute(const Relaxation& relaxation, const Prices& prices);

  /// No cover costs less.
  [[nodiscard]] Total least() const { return round_up(least_); }
  /// No cover that takes this column costs less.
  [[nodiscard]] Total least_with(std::size_t column) const {
    return round_up(least_ + std::max<Fixed>(reduced_costs_[column], 0));
  }

  /// For guidance only: the bound before it is rounded up, and a column's reduced cost.
  [[nodiscard]] double estimate() const { return static_cast<double>(least_) * unit_; }
  [[nodiscard]] double reduced_cost(std::size_t column) const {
    return static_cast<double>(reduced_costs_[column]) * unit_;
  }

 private:
  /// A multiple of `unit_`, which is 2^-`shift_`.
  using Fixed = std::int64_t;

  void choose_precision(const Relaxation& relaxation);
  void tighten(const Relaxation& relaxation);
  [[nodiscard]] Total round_up(Fixed value) const {
    return shift_ >= 0 ? -(-value >> shift_) : Total{value} * (Total{1} << -shift_);
  }

  int shift_ = 0;
  double unit_ = 1;
  Fixed highest_price_ = 0;
  std::vector<Fixed> prices_;
  std::vector<Fixed> reduced_costs_;
  Fixed least_ = 0;
};

}  // namespace dlx::detail
