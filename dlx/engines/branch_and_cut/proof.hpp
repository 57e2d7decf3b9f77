#pragma once

#include "engines/branch_and_cut/domain.hpp"

namespace dlx::detail::branch_and_cut {

/// What prices on the rows prove about the covers in a domain. Any prices give a true bound, so
/// they are rounded to fixed point, and the rest is done in integers that cannot overflow.
class Proof {
 public:
  Proof(const Program& program, Work& work) : program_(program), work_(work) {}

  void compute(const Domain& domain, std::span<const Entry> prices);
  /// No cover costs less.
  [[nodiscard]] Total least() const { return round_up(least_); }
  /// Fixes each column of which one value would cost more than `limit`. The domain must lie within
  /// the one of the proof.
  void fix_columns(Domain& domain, Total limit) const;

  /// Whether the bound rises without end as the prices go this way, so that there is no cover.
  bool refutes(const Domain& domain, std::span<const Entry> direction);

 private:
  /// A price has at most 63 bits before the point, a factor 7, and there are under 2^32 terms.
  static constexpr int fraction_bits = 24;
  static constexpr std::int64_t one = std::int64_t{1} << fraction_bits;

  static Total round_up(Total value) { return value / one + (value % one > 0 ? 1 : 0); }
  void add_up(const Domain& domain, std::span<const Entry> prices, std::int64_t unit_of_cost);

  const Program& program_;
  Work& work_;
  /// All in fixed point: by row; by column, for those that are free; and the bound.
  std::vector<Total> prices_;
  std::vector<Total> reduced_costs_;
  Total least_ = 0;
};

}  // namespace dlx::detail::branch_and_cut
