#pragma once

#include "run/work.hpp"

#include <cstddef>

namespace dlx::detail {

struct KnapsackTuning {
  /// It runs alone for this long, which settles most knapsacks, and then has this priority.
  Work alone_a_use = 5000;
  double priority = 10;
  /// It gives up past this many states.
  std::size_t most_states = 1 << 22;
};

}  // namespace dlx::detail
