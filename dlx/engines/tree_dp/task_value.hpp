#pragma once

#include "engines/engine.hpp"
#include "engines/tree_dp/components/component_search.hpp"
#include "engines/tree_dp/plan/planner.hpp"
#include "engines/tree_dp/sweep/sweep.hpp"

namespace dlx::detail::tree_dp {

/// Works out the value of one task: by a sweep, or if that looks long, by a search for components
/// beside it. Their turns depend on nothing else, so a seed's samples do not either.
class TaskValue {
 public:
  TaskValue(Context& context, const Problem& problem, const Task& task, const Request& request,
            bool may_search);
  TaskValue(const TaskValue&) = delete;
  TaskValue& operator=(const TaskValue&) = delete;
  ~TaskValue() = default;

  /// What setting it up takes.
  static Work work_to_start(const EngineContext& env);

  /// It is too wide or too large for the memory, or its forks cannot be swept together.
  [[nodiscard]] bool has_given_up() const { return !is_done() && !may_sweep_ && !may_search_; }
  [[nodiscard]] bool is_done() const { return is_dead_end_ || winner_ != nullptr; }
  Work step();
  [[nodiscard]] Work spent() const { return spent_on_sweep_ + spent_on_search_; }
  [[nodiscard]] TurnRequest request() const;
  [[nodiscard]] std::size_t most_keys() const { return sweep_ ? sweep_->most_keys() : 0; }

  // The rest are for when it is done.
  /// Nothing if there is no cover.
  [[nodiscard]] std::optional<Entry> result() const {
    return is_dead_end_ ? std::nullopt : winner_->result();
  }
  /// If the values are counts.
  [[nodiscard]] BigCount count() const;
  /// It leaves out the options that are `forced`.
  Circuit& circuit() { return *winner_; }
  [[nodiscard]] std::span<const OptionId> forced() const { return subproblem_.taken; }

 private:
  [[nodiscard]] bool is_turn_of_search();
  [[nodiscard]] double work_left_of_sweep() const;
  Work step_sweep();
  Work step_search();

  Context& context_;
  const Problem& problem_;
  Request request_;
  Subproblem subproblem_;
  bool is_dead_end_ = false;
  bool may_sweep_ = false;
  bool may_search_ = false;
  std::optional<Planner> planner_;
  std::optional<Sweep> sweep_;
  std::optional<ComponentSearch> search_;
  Circuit* winner_ = nullptr;
  Work spent_on_sweep_ = 0;
  Work spent_on_search_ = 0;
  /// What the search may have had, and when that is next reviewed.
  double allowance_ = 0;
  Work review_at_ = 0;
};

}  // namespace dlx::detail::tree_dp
