#pragma once

#include "core/subproblem.hpp"

#include <dlx/best.hpp>

#ifndef __SIZEOF_INT128__
#include <boost/multiprecision/cpp_int.hpp>
#endif

#include <span>
#include <vector>

namespace dlx::detail {

/// Holds any sum of costs.
#ifdef __SIZEOF_INT128__
__extension__ using Total = __int128;
#else
using Total = boost::multiprecision::int128_t;
#endif

/// The costs as the search sees them: to be minimized, and made as small as exact arithmetic can.
/// Covers of the root subproblem rank by these just as they do by the costs given.
class Objective {
 public:
  /// Throws `Error` if the total cost of a cover could overflow.
  static void check(Context& context, const Problem& problem);

  Objective(Context& context, const Problem& problem, const Subproblem& root, Goal goal);

  [[nodiscard]] Cost cost(OptionId option) const { return costs_[option]; }
  [[nodiscard]] std::span<const Cost> costs() const { return costs_; }
  [[nodiscard]] Total total(std::span<const OptionId> options) const;
  /// No cover's total is greater.
  [[nodiscard]] Total ceiling() const { return ceiling_; }
  /// No cover's total is less, as can be seen without any search.
  [[nodiscard]] Total floor() const { return floor_; }
  /// A total in the caller's terms, or the nearest `Cost` to it.
  [[nodiscard]] Cost to_given(Total total) const;
  /// Where the least is wanted: the same without a limit, and the way back.
  [[nodiscard]] Total unreduced(Total total) const { return offset_ + unit_ * total; }
  [[nodiscard]] Total greatest_within(Total given) const {
    return (given - offset_) / unit_ - ((given - offset_) % unit_ < 0 ? 1 : 0);
  }

 private:
  void divide_by_common_factor();
  void remove_fixed_part(Context& context, const Problem& problem, const Subproblem& root);

  /// 0 outside the options of the root. A given total is `sign_ * (offset_ + unit_ * total)`.
  std::vector<Cost> costs_;
  Cost sign_;
  Total offset_ = 0;
  Total unit_ = 1;
  Total ceiling_ = 0;
  Total floor_ = 0;
};

}  // namespace dlx::detail
