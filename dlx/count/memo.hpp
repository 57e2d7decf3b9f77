#pragma once

#include "model/task.hpp"

#include <dlx/count.hpp>

namespace dlx::detail {

struct MemoAttempt {
  enum class Outcome {
    counted,
    not_worth_it,  ///< Visiting the covers looks quicker.
    too_wide,      ///< It does not fit in memory, though the task's branches may.
    stopped,
  };

  Outcome outcome = Outcome::not_worth_it;
  BigCount covers{};
  std::uint64_t nodes = 0;
  /// Whether visiting looks as if it would never end.
  bool is_vast = false;
};

/// Tries to count the covers of a task without visiting them. Unless the query insists, it spends
/// only a small share of the time that visiting would take.
MemoAttempt try_memo(const Problem& problem, const Settings& settings, const CountQuery& query,
                     const Task& task);

}  // namespace dlx::detail
