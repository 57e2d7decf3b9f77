#pragma once

#include "core/sparse.hpp"

#include <limits>
#include <optional>

namespace dlx::detail {

/// Chooses the variable to enter the basis. As the prices move, one reduced cost after another
/// reaches 0. Each of those variables can flip to its other bound, which takes a part of the
/// leaving variable's excess away; the one that takes the last of it enters (Fourer, 1994).
class RatioTest {
 public:
  struct Breakpoint {
    Index variable = 0;
    /// How far the prices move until it is reached, and how fast its reduced cost falls.
    double step = 0;
    double rate = 0;
    /// The excess that a flip takes away.
    double relief = 0;
  };

  /// `tolerance` is how far a reduced cost may pass 0.
  void start(double excess, double tolerance) {
    excess_ = excess;
    tolerance_ = tolerance;
    farthest_ = std::numeric_limits<double>::infinity();
    ahead_.clear();
    passed_.clear();
  }
  /// False for most variables, which `add` then need not see.
  [[nodiscard]] bool is_in_reach(double slack, double rate) const {
    return (rate > smallest_rate) & (slack <= farthest_ * rate);  // One branch, seldom taken.
  }
  void add(Index variable, double slack, double rate, double range);

  /// Nothing if all the flips together are not enough.
  std::optional<Index> choose();
  [[nodiscard]] std::span<const Breakpoint> flips() const { return passed_; }

 private:
  static constexpr double smallest_rate = 1e-7;

  Breakpoint pop();

  double excess_ = 0;
  double tolerance_ = 0;
  /// The step cannot pass a variable that would take all the excess by itself.
  double farthest_ = 0;
  std::vector<Breakpoint> ahead_;
  std::vector<Breakpoint> passed_;
};

}  // namespace dlx::detail
