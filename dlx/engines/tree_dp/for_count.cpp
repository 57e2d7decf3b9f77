#include "engines/tree_dp/forms.hpp"
#include "engines/tree_dp/task_value.hpp"
#include "engines/tree_dp/tuning.hpp"
#include "engines/tree_dp/values/counts.hpp"

namespace dlx::detail::tree_dp {
namespace {

std::size_t branch_count(const std::vector<Task>& tasks) {
  std::size_t branches = 0;
  for (const Task& task : tasks) branches += 1 + fork_count(task);
  return branches;
}

/// Counts one task after another.
class ForCount : public Engine {
 public:
  explicit ForCount(const EngineContext& env) : env_(env), kind_(env.context) {}

  [[nodiscard]] TurnRequest request() const override {
    const auto& tuning = env_.tuning<TreeDpTuning>();
    if (has_given_up_) return {TurnRequest::State::retired};
    if (spent_ == 0)
      return {.set_up = TaskValue::work_to_start(env_), .budget_share = tuning.budget_share};
    TurnRequest request = value_ ? value_->request() : TurnRequest{.forecast = 0};
    if (request.forecast) {
      *request.forecast += (static_cast<double>(spent_) + *request.forecast) *
                           static_cast<double>(later_tasks_) / static_cast<double>(tasks_done_ + 1);
    }
    return request;
  }

  Work advance(Work budget) override {
    if (spent_ == 0) choose_tasks();
    const Work began = spent_++;
    while (!state_.open.empty() && !has_given_up_) {
      value_ ? go_on() : start_task();
      if (spent_ - began >= budget || env_.should_pause()) break;
    }
    if (state_.open.empty()) env_.findings.settle_count(state_.covers);
    later_tasks_ = std::max<std::size_t>(state_.open.size(), 1) - (value_ ? 1 : 0) +
                   (sweeps_forks_ ? 0 : branch_count(state_.open) - state_.open.size());
    return spent_ - began;
  }

  [[nodiscard]] std::optional<Snapshot> snapshot() const override {
    return tasks_done_ > 0 ? std::optional(state_) : std::nullopt;
  }

 private:
  /// What a search has left comes as many branches, each nearly as dear as the whole. So it starts
  /// from the top, unless no more are left than there were.
  void choose_tasks() {
    const Question& question = env_.question;
    state_ = {0, question.tasks()};
    if (question.saved && branch_count(question.saved->open) <= branch_count(state_.open))
      state_ = *question.saved;
  }

  void start_task() {
    if (!sweeps_forks_) {
      if (auto branch = split_off_largest(state_.open.back()))
        state_.open.push_back(std::move(*branch));
    }
    spent_ += TaskValue::work_to_start(env_);
    value_.emplace(env_.context, env_.question.problem, state_.open.back(),
                   Request{kind_, env_.threads()}, true);
  }

  void go_on() {
    TaskValue& value = value_.value();
    if (value.is_done()) {
      state_.covers += value.count();
      state_.open.pop_back();
      ++tasks_done_;
      env_.findings.raise_count(state_.covers);
    } else if (value.has_given_up()) {
      has_given_up_ = fork_count(state_.open.back()) == 0;
      sweeps_forks_ = false;
    } else {
      spent_ += value.step();
      return;
    }
    value_.reset();
  }

  EngineContext env_;
  Counts kind_;
  /// Its last task is the one at hand.
  Snapshot state_;
  std::optional<TaskValue> value_;
  bool sweeps_forks_ = true;
  bool has_given_up_ = false;
  std::size_t tasks_done_ = 0;
  std::size_t later_tasks_ = 0;
  Work spent_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_for_count(const EngineContext& env) {
  return std::make_unique<ForCount>(env);
}

}  // namespace dlx::detail::tree_dp
