#pragma once

#include "core/symmetry/tuning.hpp"
#include "run/work.hpp"

#include <cstddef>

namespace dlx::detail {

struct OrbitalTuning {
  /// One node of nauty's cannot be stopped, and its time can go with the square of the uses. At
  /// this many it is a quarter of a second, for the colorings of a tree.
  std::size_t most_uses = 100'000;
  /// The work of the first look for a symmetry. A later node may take this many looks.
  Work least_look = 1'000'000;
  Work look_a_use = 500;
  Work looks_a_node = 4;
  /// Its budget share in a count, for a look and then for branching; and that in a ranking.
  double budget_share = 0.02;
  double budget_share_once_found = 0.1;
  double budget_share_in_ranking = 1;
  /// A small group saves little, so branching also gives way after this many looks for each member.
  double looks_a_member = 4;
  /// Once it has found a group, its priority is half the order, up to a limit.
  double priority_of_look = 0.15;
  double most_priority = 8;
  double priority_in_ranking = 1;
  /// A count goes on only if its leaves stand for this many times their size.
  double least_gain = 1.3;
  /// A dynamic program that suits the first leaf mostly suits the whole, where it merges more. It
  /// has yet to start there, and its first forecast is about this much too high.
  double doubt_of_dp = 30;
  std::size_t leaves_in_turns = 4;

  /// Branching divides the work by about this power of a group's order. Narrows are sought from
  /// this order on, while that leaves this much, through levels of up to this many nodes, and must
  /// gain this factor.
  std::uint64_t least_order_for_narrows = 1'000'000'000;
  double yield_of_group = 0.8;
  double leaves_worth_narrows = 1e11;
  std::size_t widest_before_narrows = 2000;
  double gain_of_narrows = 10;
  std::uint64_t walks_for_narrows = 32;

  OrbitalTreeTuning tree_to_count{};
  /// What a search learns in one leaf is lost to the others, so they had better be few.
  OrbitalTreeTuning tree_to_search{.walks = 1,
                                   .leaves_to_label_a_use = 0,
                                   .leaves_to_branch_a_use = 0,
                                   .least_order_to_keep = unlimited,
                                   .most_tasks = 16};
};

}  // namespace dlx::detail
