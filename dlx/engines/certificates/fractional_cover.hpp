#pragma once

#include "engines/certificates/argument.hpp"

#include <vector>

namespace dlx::detail {

/// Seeks shares of the options, from 0 to 1, that come nearest to satisfying every item. If none
/// do, what the items then lack and exceed are multipliers that refute the problem (Farkas's
/// lemma).
///
/// It descends on the sum of squares with momentum, and drops the momentum when that turns against
/// it (O'Donoghue and Candès, 2015). Colored uses are left out, which only loosens the problem.
class FractionalCover {
 public:
  explicit FractionalCover(const Incidence& incidence);

  /// A pass through the matrix, and now and then a try at an argument.
  Work step();
  [[nodiscard]] const std::optional<Argument>& argument() const { return argument_; }
  /// What the items lack and exceed, in all.
  [[nodiscard]] double violation() const { return violation_; }
  /// From the present shortfalls, scaled so that the largest is `scale` and rounded.
  [[nodiscard]] std::optional<Argument> argument_at(std::int32_t scale) const;

 private:
  void find_shortfalls();
  void move_shares();

  const Incidence& incidence_;
  /// By column: the shares so far, and where the momentum would carry them.
  std::vector<double> shares_;
  std::vector<double> ahead_;
  /// By row: the sum of `ahead_`, and what that lacks for each of the row's options.
  std::vector<double> sums_;
  std::vector<double> shortfalls_;
  /// By row: what its options weigh together, and 1 over the heaviest.
  std::vector<double> lengths_;
  std::vector<double> units_;
  double violation_ = 0;
  double steps_with_momentum_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t next_try_ = 1;
  std::optional<Argument> argument_;
};

}  // namespace dlx::detail
