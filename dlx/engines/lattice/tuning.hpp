#pragma once

#include "run/work.hpp"

#include <cstddef>

namespace dlx::detail {

struct LatticeTuning {
  /// Reducing a basis takes about the fourth power of the options.
  std::size_t most_options = 400;
  std::size_t most_items = 400;
  /// Its priority, until it has had this much for the square of the options, and then.
  double first_priority = 20;
  Work first_work_a_pair = 200'000;
  double priority = 2;
};

}  // namespace dlx::detail
