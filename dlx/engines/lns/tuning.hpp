#pragma once

#include "run/work.hpp"

#include <cstdint>

namespace dlx::detail {

struct LnsTuning {
  double budget_share = 0.2;
  /// It lets the others get this far ahead, as they finish most problems by then.
  Work wait = 5'000'000;
  Work wait_a_use = 100;
  /// Its priority falls once it has had this many times the work that led to its last success.
  double priority = 0.25;
  double work_to_stall = 2;
  /// Its priority where no dual bound is likely to reach the best cover.
  double priority_without_proof = 4;

  /// The options freed in a try grow if it is finished, and shrink if not, up to a share of the
  /// cover.
  double first_size = 6;
  double growth = 1.02;
  double shrinking = 0.93;
  double largest_share = 0.6;
  /// The work of a try at the lowest level, and about how many are made before the next level.
  Work least_effort = 200'000;
  std::uint64_t tries_a_step = 8;
  /// In tries for each option of the cover: how long it only goes down, and then how long each
  /// cooling takes. That starts where this share of the tries goes up.
  double patience = 3;
  double cycle = 30;
  double uphill = 0.2;
  /// A try changes the temperature by at most this share.
  double steering = 0.1;
};

}  // namespace dlx::detail
