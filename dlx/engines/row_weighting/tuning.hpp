#pragma once

#include "run/work.hpp"

#include <cstddef>

namespace dlx::detail {

struct RowWeightingTuning {
  /// It lets the others get this far ahead, as they finish most problems by then.
  Work wait = 1'000'000;
  /// Its priority until it has had `patience` times the work that led to its last success; and
  /// then, where no dual bound is likely to reach the best cover.
  double priority = 1;
  double patience = 4;
  double priority_when_stalled = 0.1;
  double priority_without_proof = 2;
  /// A step looks at about this many columns to drop one.
  std::size_t most_to_drop = 200;
  std::size_t large_choice = 3000;
  /// Its *core* has for each item this many more columns than that needs: the cheapest for their
  /// length.
  std::size_t spare_columns = 15;
};

}  // namespace dlx::detail
