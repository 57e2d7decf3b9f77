#pragma once

#include "solver/engines.hpp"
#include "solver/scheduler.hpp"

#include <atomic>
#include <functional>
#include <vector>

namespace dlx::detail {

/// One question on its way to an answer. It starts the engines that the table admits, presolves if
/// their first turns do not settle it, and has them scheduled until their findings do.
class Solve : public Subsolve {
 public:
  Solve(Context& context, Question question);

  Work advance(Work budget) override;
  Findings& findings() override { return findings_; }
  [[nodiscard]] std::optional<double> forecast() const override;
  [[nodiscard]] bool is_dp_ahead() const override;
  [[nodiscard]] Snapshot snapshot() const override;

  /// Takes turns until the answer, a limit or a pause, and reports progress. It takes at least one.
  void run(const std::function<void()>& after_each_turn = {});
  /// The status so far, and the statistics. It passes on an exception of the user's.
  template <class Value>
  Result<Value> result(Value value) {
    return {std::move(value), status(), statistics()};
  }
  [[nodiscard]] Work spent() const { return engines_->scheduler.spent(); }

 private:
  /// What is made anew when presolve changes the problem.
  struct Engines {
    Engines(Context& context, const Question& question, Findings& findings,
            Scheduler::AfterTurn after_turn)
        : root(context, question, findings),
          race(context, findings),
          scheduler(context, question.is_small ? 1 : context.threads(), std::move(after_turn)) {}

    Root root;
    BoundRace race;
    Scheduler scheduler;
    /// By their places in the scheduler.
    std::vector<const EngineSpec*> rows;
  };

  void start_engines(const Question& question);
  Work take_turn(Work most);
  [[nodiscard]] bool should_presolve() const;
  Work run_presolve();
  void declare_winner(const EngineSpec& row);
  [[nodiscard]] std::optional<double> forecast_of(std::size_t place) const;
  [[nodiscard]] double fraction() const;
  [[nodiscard]] Status status() const;
  Statistics statistics();

  Context& context_;
  Question question_;
  Findings findings_;
  /// Null once it has run, or if it may not.
  const EngineSpec* presolve_ = nullptr;
  /// If presolve has paid, the engines work on this in place of `question_`.
  std::optional<Problem> presolved_problem_;
  std::optional<Subproblem> presolved_left_;
  std::optional<Question> presolved_question_;
  std::unique_ptr<Engines> engines_;
  std::atomic<const EngineSpec*> winner_ = nullptr;
};

}  // namespace dlx::detail
