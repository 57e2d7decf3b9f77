#pragma once

#include "run/work.hpp"

namespace dlx::detail {

struct ComponentsTuning {
  /// Looking for them is cheap beside what they save.
  double budget_share = 0.02;
  Work splitting_a_use = 30;
  /// A bound settles most rankings before the look is worth it.
  double priority_in_ranking = 0.1;
  /// A component gets at least this much at a time, however many there are.
  Work shortest_turn = 20'000;
  /// Components of at most this many options stay together, as one dynamic program settles them
  /// all.
  std::size_t small_component = 64;
};

}  // namespace dlx::detail
