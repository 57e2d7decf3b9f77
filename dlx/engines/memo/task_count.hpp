#pragma once

#include "engines/memo/sweep.hpp"

#include <dlx/random.hpp>

#include <optional>

namespace dlx::detail {

/// The count of one task by a sweep.
class TaskCount {
 public:
  /// Makes the plan.
  TaskCount(Context& context, const Problem& problem, const Task& task, unsigned threads);
  TaskCount(const TaskCount&) = delete;
  TaskCount& operator=(const TaskCount&) = delete;
  ~TaskCount() = default;

  /// False if too many items would be in play at once, or its forks cannot be swept together.
  [[nodiscard]] bool is_possible() const { return is_dead_end_ || sweep_; }
  [[nodiscard]] bool is_done() const { return is_dead_end_ || sweep().is_done(); }
  [[nodiscard]] BigCount total() const { return is_dead_end_ ? 0 : sweep().total(); }
  [[nodiscard]] const Sweep& sweep() const { return sweep_.value(); }
  Work step() { return sweep_.value().step(); }

  /// Once it is done, with a task that has covers and no fork.
  std::vector<Cover> draw(std::size_t draws, Random& random);

 private:
  [[nodiscard]] std::optional<std::vector<OptionId>> options_of(const Task& steps) const;

  Context& context_;
  bool is_dead_end_ = false;
  Subproblem subproblem_;
  std::optional<Plan> plan_;
  std::optional<Sweep> sweep_;
};

}  // namespace dlx::detail
