#pragma once

#include <cstddef>
#include <cstdint>

namespace dlx::detail {

struct LocalSearchTuning {
  /// Once it has taken this many times the steps that led to its best state, it is stalled.
  std::uint64_t patience = 3;
  double priority_when_stalled = 0.08;
  /// Urgency starts here. After this many rises for each row, all fall half way back.
  std::int64_t least_urgency = 4;
  std::size_t urges_a_row = 2;
  /// An option that is ejected stays out for up to this many steps.
  std::uint64_t longest_ban = 4;
  /// The options dropped from a cover, to look for another.
  std::size_t kick = 8;
};

}  // namespace dlx::detail
