#pragma once

#include "run/work.hpp"

#include <algorithm>
#include <limits>

namespace dlx::detail {

/// Forecasts the work that is left from the progress of late. Early progress is a poor guide: a
/// first branch that fails at once is half of the tree by its share.
class Pace {
 public:
  /// `left` falls to 0 as the work is done.
  explicit Pace(double left = 1) : older_{0, left}, newer_(older_), now_(older_) {}

  /// `at_hand` is the part of `left` that is being worked on.
  void record(Work more_work, double left, double at_hand = 0) {
    at_hand_ = at_hand;
    if (now_.work >= 2 * newer_.work) {
      older_ = newer_;
      newer_ = now_;
    }
    now_ = {now_.work + static_cast<double>(more_work), left};
  }

  [[nodiscard]] double forecast() const {
    const double progress = std::max(older_.left - now_.left, at_hand_);
    if (progress <= 0) return std::numeric_limits<double>::infinity();
    return now_.left * (now_.work - older_.work) / progress;
  }

 private:
  struct Mark {
    double work = 0;
    double left = 0;
  };

  /// `older_` is at most half way to `now_`, and mostly past an eighth.
  Mark older_;
  Mark newer_;
  Mark now_;
  double at_hand_ = 0;
};

}  // namespace dlx::detail
