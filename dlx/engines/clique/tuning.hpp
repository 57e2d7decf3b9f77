#pragma once

#include "run/work.hpp"

#include <cstddef>

namespace dlx::detail {

struct CliqueTuning {
  /// The rows of conflicts take the square of this in bits.
  std::size_t most_options = 5000;
  /// Colors bound well where many pairs of options clash. From this share of them on, it runs alone
  /// at first and has its full priority. Below that, its priority falls with the share.
  double dense = 0.08;
  Work alone = 30'000'000;
  double priority = 3;
  /// It keeps this share of its priority where others have a better bound, as its nodes are so
  /// cheap.
  double least_pace = 0.12;
};

}  // namespace dlx::detail
