#pragma once

#include "run/work.hpp"

#include <cstdint>

namespace dlx::detail {

struct WhyTuning {
  /// The first try at a part of a conflict gets this, and twice what the whole took.
  Work first_try = 2'000'000;
  /// What `refute` gives to each of its two methods.
  Work arithmetic = 300'000'000;
  Work arithmetic_a_use = 2000;
  /// It rounds the multipliers to each scale up to this, for an argument that a person can check.
  std::int32_t finest_scale = 64;
};

}  // namespace dlx::detail
