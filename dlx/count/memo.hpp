#pragma once

#include "model/task.hpp"

#include <dlx/count.hpp>

namespace dlx::detail {

struct MemoAttempt {
  enum class Outcome {
    counted,
    too_slow,  ///< It needs more time than it was given.
    no_plan,   ///< Too many items would be in play at once.
    too_wide,  ///< It does not fit in memory, though the task's branches may.
    stopped,
  };

  Outcome outcome = Outcome::too_slow;
  BigCount covers{};
  std::uint64_t nodes = 0;
  /// Whether visiting looks as if it would never end.
  bool is_vast = false;
  /// To the sweep.
  double seconds_given = 0;
};

/// Tries to count the covers of a task without visiting them. Unless the query insists, it spends
/// only a small share of the time that visiting would take.
MemoAttempt try_memo(const Problem& problem, const Settings& settings, const CountQuery& query,
                     const Task& task);

/// Gives one sweep `seconds`, without probing or looking for independent pieces.
MemoAttempt try_sweep(const Problem& problem, const Settings& settings, const CountQuery& query,
                      const Task& task, double seconds);

}  // namespace dlx::detail
