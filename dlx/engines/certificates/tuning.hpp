#pragma once

#include <cstddef>

namespace dlx::detail {

struct FarkasTuning {
  double priority = 1;
  /// The violation is what the items lack or exceed in all, and a certificate needs a multiplier of
  /// at least 1 over it. Below the first of these it has only a small chance, and below the second
  /// it gives up.
  double doubtful = 0.5;
  double hopeless = 0.01;
  double priority_when_doubtful = 0.1;
};

struct ModularTuning {
  /// For powers of 2. Each further prime refutes less often, and gets less.
  double priority = 1;
  /// Its table grows with the items times the width of the problem.
  std::size_t most_bytes = 64 << 20;
};

}  // namespace dlx::detail
