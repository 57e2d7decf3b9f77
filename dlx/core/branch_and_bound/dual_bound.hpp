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
  DualBound(const LinearProgram& program, Domain& domain) : program_(&program), domain_(&domain) {}

  /// `residual` is of this domain, or of a wider one.
  void compute(const Residual& residual, std::span<const Entry> prices) {
    add_up(residual, prices, one);
  }
  /// Whether the bound rises without end as the prices go this way, so that there is no cover.
  bool refutes(const Residual& residual, std::span<const Entry> direction) {
    add_up(residual, direction, 0);  // At no cost, every cover would have the total 0.
    return least_ > 0;
  }

  /// No cover costs less.
  [[nodiscard]] Total least() const { return least_ / one + (least_ % one > 0 ? 1 : 0); }
  /// The same before it is rounded up. It is for guidance only.
  [[nodiscard]] double estimate() const { return static_cast<double>(least_) / one; }
  /// What holds in every cover up to this total, since the opposite would cost more.
  [[nodiscard]] std::vector<Literal> fixings(Total limit) const;

 private:
  /// A price has at most 63 bits before the point, a factor 7, and there are under 2^32 terms.
  static constexpr std::int64_t one = std::int64_t{1} << 24;

  void add_up(const Residual& residual, std::span<const Entry> prices, std::int64_t unit_of_cost);

  const LinearProgram* program_;
  Domain* domain_;
  std::vector<Index> free_columns_;
  /// All in fixed point: by row; for each free column; and the bound.
  std::vector<Total> prices_;
  std::vector<Total> reduced_costs_;
  Total least_ = 0;
};

}  // namespace dlx::detail
