#include "engines/memo/forms.hpp"
#include "engines/memo/task_count.hpp"
#include "search/splitter.hpp"

#include <algorithm>
#include <iterator>

namespace dlx::detail {
namespace {

std::size_t branch_count(const std::vector<Task>& tasks) {
  std::size_t branches = 0;
  for (const Task& task : tasks) branches += 1 + fork_count(task);
  return branches;
}

/// Sweeps one task after another, and splits one that outgrows the memory into its branches.
class MemoForCount : public Engine {
 public:
  explicit MemoForCount(const Brief& brief) : brief_(brief) {}

  [[nodiscard]] Outlook outlook() const override {
    if (has_given_up_) return {Outlook::State::retired};
    if (spent_ == 0) return {.set_up = work_to_plan(brief_), .stake = brief_.tuning().memo.stake};
    const auto so_far = static_cast<double>(spent_);
    const double this_task = count_ && !count_->is_done() ? count_->sweep().forecast() : 0;
    const double a_task = (so_far + this_task) / static_cast<double>(tasks_done_ + 1);
    return {.forecast =
                this_task + (later_tasks_ == 0 ? 0 : a_task * static_cast<double>(later_tasks_))};
  }

  Work advance(Work budget) override {
    if (spent_ == 0) choose_tasks();
    const Work began = spent_++;
    while (!state_.open.empty() && !has_given_up_) {
      try {
        go_on();
      } catch (const MemoryBudget::Exhausted&) {
        split_task();
      }
      if (spent_ - began >= budget || brief_.should_pause()) break;
    }
    if (state_.open.empty()) brief_.findings.settle_count(state_.covers);
    later_tasks_ = std::max<std::size_t>(state_.open.size(), 1) - 1 +
                   (sweeps_forks_ ? 0 : branch_count(state_.open) - state_.open.size());
    return spent_ - began;
  }

  [[nodiscard]] std::optional<Snapshot> snapshot() const override {
    return tasks_done_ > 0 ? std::optional(state_) : std::nullopt;
  }

 private:
  /// What a search has left comes as many branches, each nearly as dear to sweep as the whole. So
  /// it starts from the top, unless that was tried and did not fit.
  void choose_tasks() {
    const Question& question = brief_.question;
    state_ = {0, question.tasks()};
    may_resume_ = question.saved.has_value();
    if (may_resume_ && branch_count(question.saved->open) <= branch_count(state_.open)) resume();
  }

  void resume() {
    state_ = brief_.question.saved.value();
    may_resume_ = false;
  }

  void go_on() {
    if (!count_) return start_task();
    if (!count_->is_done()) spent_ += count_->step();
    if (!count_->is_done()) return;
    state_.covers += count_->total();
    state_.open.pop_back();
    count_.reset();
    ++tasks_done_;
    brief_.findings.raise_count(state_.covers);
  }

  void start_task() {
    if (!sweeps_forks_) {
      if (auto branch = split_off_largest(state_.open.back()))
        state_.open.push_back(std::move(*branch));
    }
    const Task& task = state_.open.back();
    spent_ += work_to_plan(brief_);
    count_.emplace(brief_.context, brief_.question.problem, task, brief_.context.threads());
    if (count_->is_possible()) return;
    count_.reset();
    has_given_up_ = fork_count(task) == 0;
    sweeps_forks_ = false;
  }

  void split_task() {
    brief_.context.note("sweep split");
    count_.reset();
    if (may_resume_ && brief_.question.saved.value().covers > state_.covers) return resume();
    if (fork_count(state_.open.back()) > 0) {
      sweeps_forks_ = false;
      return;
    }
    std::vector<Task> branches =
        split_once(brief_.context, brief_.question.problem, state_.open.back());
    has_given_up_ = branches.empty();
    if (has_given_up_) return;
    state_.open.pop_back();
    std::ranges::move(branches, std::back_inserter(state_.open));
  }

  Brief brief_;
  /// Its last task is the one at hand.
  Snapshot state_;
  std::optional<TaskCount> count_;
  bool may_resume_ = false;
  bool sweeps_forks_ = true;
  bool has_given_up_ = false;
  std::size_t tasks_done_ = 0;
  std::size_t later_tasks_ = 0;
  Work spent_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_memo_for_count(const Brief& brief) {
  return std::make_unique<MemoForCount>(brief);
}

}  // namespace dlx::detail
