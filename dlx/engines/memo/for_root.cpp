#include "engines/memo/answers.hpp"
#include "engines/memo/forms.hpp"
#include "search/random_walk.hpp"

#include <algorithm>

namespace dlx::detail::memo {
namespace {

/// A guess at the leaves of the search tree, at most 2^50.
std::uint64_t tree_size(const Brief& brief) {
  UndoableLinks links(brief.context);
  if (!links.load(brief.question.problem, brief.question.root)) return 0;
  const BigCount most = std::uint64_t{1} << 50;
  return std::min(guess_leaves(links, brief.tuning().memo.walks), most).to_uint64().value();
}

class ForRoot : public Engine {
  using Kind = Question::Kind;

 public:
  explicit ForRoot(const Brief& brief) : brief_(brief), kind_(brief.question.kind) {}

  [[nodiscard]] Outlook outlook() const override {
    const Tuning::Memo& tuning = brief_.tuning().memo;
    if (has_ended_ || (only_refutes() && brief_.findings.has_cover()))
      return {Outlook::State::retired};
    Outlook outlook =
        value_ ? value_->outlook()
               : Outlook{.set_up = TaskValue::work_to_start(brief_), .stake = tuning.stake};
    if (only_refutes()) outlook.stake = 0;
    if (kind_ == Kind::best) {
      outlook.weight *= tuning.weight_in_ranking;
      outlook.set_up *= tuning.starts_in_ranking;
    }
    return outlook;
  }

  Work advance(Work budget) override {
    Work spent = value_ ? 0 : start();
    TaskValue& value = value_.value();
    while (!value.is_done() && !value.has_given_up() && !is_too_dear(value)) {
      if (spent >= budget || brief_.should_pause()) return spent;
      spent += value.step();
    }
    has_ended_ = true;
    try {
      if (value.is_done()) value.result() ? answer_->tell(value) : brief_.findings.settle_count(0);
    } catch (const MemoryBudget::Exhausted&) {
      // Another engine can take over only from the first draw.
      if (kind_ == Kind::sample && brief_.findings.shown() > 0)
        brief_.context.stop(StopReason::memory);
    }
    return spent;
  }

 private:
  [[nodiscard]] bool only_refutes() const { return kind_ == Kind::find || kind_ == Kind::list; }

  Work start() {
    const Tuning::Memo& tuning = brief_.tuning().memo;
    answer_ = make_answer(brief_);
    value_.emplace(brief_.context, brief_.question.problem, brief_.question.root,
                   answer_->request(), kind_ == Kind::sample || kind_ == Kind::tally);
    if (kind_ == Kind::sample) {
      most_work_ = tuning.sample_a_use * brief_.question.problem.use_count() +
                   tuning.sample_a_leaf * tree_size(brief_);
    }
    return TaskValue::work_to_start(brief_);
  }

  /// The ways of sampling draw different covers from one seed. So the choice between them must not
  /// depend on how the other engines fare, as that differs by kernel and threads.
  [[nodiscard]] bool is_too_dear(const TaskValue& value) const {
    return value.spent() > most_work_ ||
           (only_refutes() && value.most_keys() > brief_.tuning().memo.most_keys_to_refute);
  }

  Brief brief_;
  Kind kind_;
  std::unique_ptr<Answer> answer_;
  std::optional<TaskValue> value_;
  Work most_work_ = unlimited;
  bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Engine> make_for_root(const Brief& brief) {
  return std::make_unique<ForRoot>(brief);
}

}  // namespace dlx::detail::memo
