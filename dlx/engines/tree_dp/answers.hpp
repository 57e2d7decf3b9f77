#pragma once

#include "engines/tree_dp/task_value.hpp"

namespace dlx::detail::tree_dp {

/// What one kind of question needs worked out, and what it makes of that.
class Answer {
 public:
  Answer() = default;
  Answer(const Answer&) = delete;
  Answer& operator=(const Answer&) = delete;
  virtual ~Answer() = default;

  [[nodiscard]] virtual Request request() const = 0;
  /// Tells the findings, of a root that has covers.
  virtual void tell(TaskValue& value) = 0;
};

/// For any question but a count.
std::unique_ptr<Answer> make_answer(const EngineContext& env);

}  // namespace dlx::detail::tree_dp
