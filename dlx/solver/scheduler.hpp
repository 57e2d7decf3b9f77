#pragma once

#include "solver/engines.hpp"
#include "solver/shares.hpp"

#include <functional>
#include <vector>

namespace dlx::detail {

/// Gives turns to the engines that suit a question, until their findings answer it. Its course
/// depends on work alone, and not on the limits, so a run that is cut short is the start of a
/// longer.
class Scheduler : public Inquiry {
 public:
  Scheduler(Context& context, Question question);

  Work advance(Work budget) override;
  Findings& findings() override { return findings_; }
  [[nodiscard]] std::optional<double> forecast() const override;
  [[nodiscard]] bool is_memo_ahead() const override;
  [[nodiscard]] Snapshot snapshot() const override;

  /// Takes turns until the answer, a limit or a pause, and reports progress. It takes at least one.
  void run(const std::function<void()>& after_each_turn = {});
  /// The status so far, and the statistics. It passes on an exception of the user's.
  template <class Value>
  Result<Value> result(Value value) {
    return {std::move(value), status(), statistics()};
  }
  [[nodiscard]] Work spent() const { return spent_; }

 private:
  struct Runner {
    const EngineEntry* entry = nullptr;
    std::unique_ptr<Engine> engine;
  };

  void start_engines(const Question& question);
  [[nodiscard]] bool should_simplify() const;
  Work simplify_question();
  void declare_winner(const EngineEntry& entry);
  Work take_turn(Work most);
  Work give_turn(std::size_t place, Work budget);
  void gather_outlooks();
  [[nodiscard]] double fraction() const;
  [[nodiscard]] Status status() const;
  Statistics statistics();

  Context& context_;
  Question question_;
  Findings findings_;
  bool may_simplify_;
  /// If simplifying has paid, the engines work on this in place of `question_`.
  std::optional<Problem> simpler_problem_;
  std::optional<Subproblem> simpler_left_;
  std::optional<Question> simpler_question_;
  std::optional<Root> root_;
  /// Side by side.
  std::vector<Runner> runners_;
  std::vector<Standing> standings_;
  Work spent_ = 0;
  const EngineEntry* winner_ = nullptr;
};

}  // namespace dlx::detail
