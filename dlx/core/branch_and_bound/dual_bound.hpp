#pragma once

#include "core/branch_and_bound/domain.hpp"
#include "core/branch_and_bound/linear_program.hpp"

namespace dlx::detail {

/// What prices on the rows prove about the covers in a domain.
///
/// A column's *reduced cost* is its cost less the prices of its terms. A cover costs its reduced
/// costs, plus each row's price times the row's sum. That is true of any prices. So they are
/// rounded to fixed point, and the rest is done in integers that cannot overflow: floating-point
/// error can make a bound weaker, but never wrong.
class DualBound {
 public:
  DualBound(const LinearProgram& program, Domain& domain);

  /// `residual` is of this domain, or of a wider one.
  void compute(const Residual& residual, std::span<const Entry> prices) {
    add_up(residual, prices, one_);
  }
  /// Whether the bound rises without end as the prices go this way, so that there is no cover.
  bool refutes(const Residual& residual, std::span<const Entry> direction) {
    add_up(residual, direction, 0);  // At no cost, every cover would have the total 0.
    return least_ > 0;
  }

  /// No cover costs less.
  [[nodiscard]] Total least() const { return least_ / one_ + (least_ % one_ > 0 ? 1 : 0); }
  /// The same before it is rounded up. It is for guidance only.
  [[nodiscard]] double estimate() const {
    return static_cast<double>(least_) / static_cast<double>(one_);
  }
  /// What holds in every cover up to this total, since the opposite would cost more.
  [[nodiscard]] std::vector<Literal> fixings(Total limit) const;

  /// For an engine that knows more than the prices say. All are in fixed point: the reduced cost of
  /// a column that was free, a further amount that every cover costs, and how far the bound is
  /// below a total.
  [[nodiscard]] Total reduced_cost(Index column) const { return reduced_costs_[column]; }
  void raise(Total amount) { least_ += amount; }
  [[nodiscard]] Total room_within(Total limit) const { return limit * one_ - least_; }

 private:
  void add_up(const Residual& residual, std::span<const Entry> prices, std::int64_t unit_of_cost);

  const LinearProgram* program_;
  Domain* domain_;
  /// A cost of 1 in fixed point, and the greatest price.
  std::int64_t one_;
  double highest_;
  std::vector<Index> free_columns_;
  /// All in fixed point: by row; by column, for those that are free; and the bound.
  std::vector<Total> prices_;
  std::vector<Total> reduced_costs_;
  Total least_ = 0;
};

}  // namespace dlx::detail
