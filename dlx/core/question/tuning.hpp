#pragma once

#include "run/work.hpp"

#include <cstddef>
#include <cstdint>

namespace dlx::detail {

/// What holds for every engine.
struct CommonTuning {
  /// The work that an engine needs to set itself up.
  Work loading_a_use = 15;
  /// A count with a lower limit wants its first covers soon, rather than all covers cheaply.
  std::uint64_t few_covers = 100;
  /// The budget share of an engine that only finds first covers, where all of them are wanted.
  double budget_for_first_cover = 0.005;
  /// Before a ranking, whose bounds find covers too, such an engine has only this much of a try.
  Work try_before_ranking = 500'000;
  /// If there is still no cover once its least share has come to this, it is wanted again.
  Work end_of_lull = 2'000'000;
  /// The covers that they find out of turn must be remembered, up to this many options in all.
  std::size_t most_remembered = 4'000'000;
  /// Once backtracking has met this many covers, it needs no help.
  std::size_t covers_in_flow = 256;
  /// Progress is reported at most once in this many covers of a list.
  std::uint64_t covers_between_reports = 32;
  /// A dual bound that needs at most this many more doublings of its work is within reach. Its pace
  /// says nothing until its engine has had this much.
  double doublings_in_reach = 8;
  Work work_to_judge_bound = 20'000'000;
  /// The first bound mostly comes within this much work.
  Work work_for_first_bound = 200'000'000;
};

}  // namespace dlx::detail
