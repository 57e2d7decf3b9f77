#pragma once

#include "run/work.hpp"

#include <cstddef>

namespace dlx::detail {

struct MeetInTheMiddleTuning {
  /// With this many it takes a few minutes.
  std::size_t most_options = 68;
  /// Its priority while its end is within this much work, and past that.
  double priority = 20;
  double work_in_sight = 2e10;
  double priority_out_of_sight = 1;
  /// It gives up if a share has this many times the sets or matches that are usual. The sums are
  /// then few, which suits a dynamic program.
  std::size_t most_crowding = 16;
};

}  // namespace dlx::detail
