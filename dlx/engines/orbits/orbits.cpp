#include "engines/orbits/orbits.hpp"

#include "engines/orbits/leaves.hpp"
#include "engines/scouting.hpp"

namespace dlx::detail {
namespace {

/// First it *looks* for a symmetry, with a limit on the work that grows from try to try, as nauty
/// cannot pause. Then it unfolds, and last it goes through the leaves.
class Orbits : public Engine {
  using Goal = Unfolding::Goal;

 public:
  Orbits(const Brief& brief, Goal goal)
      : brief_(brief),
        tuning_(brief.tuning().symmetry),
        goal_(goal),
        look_(tuning_.least_look + tuning_.look_a_use * brief.question.as_given().use_count()) {}

  [[nodiscard]] Outlook outlook() const override {
    if (has_given_up_ || (goal_ == Goal::any && brief_.findings.has_cover()))
      return {Outlook::State::retired};
    if (goal_ == Goal::count) {
      if (leaves_) return leaves_->outlook();
      if (!unfolding_) return {.set_up = look_ / 2, .stake = tuning_.stake};
      return {.stake = patience_ > 0 ? tuning_.stake_once_found : 0, .weight = tuning_.most_weight};
    }
    const double stake =
        goal_ == Goal::best ? tuning_.stake_in_ranking : stake_on_first_cover(brief_, 0);
    if (!unfolding_) return {.set_up = look_, .stake = stake, .weight = tuning_.weight_of_look};
    const double most_weight =
        goal_ == Goal::best ? tuning_.weight_in_ranking : tuning_.most_weight;
    return {.stake = stake,
            .weight = std::min(as_real(unfolding_->largest_order()) / 2, most_weight)};
  }

  Work advance(Work budget) override {
    if (leaves_) return leaves_->advance(budget);
    Work spent = unfolding_ ? 0 : look();
    while (unfolding_ && !unfolding_->is_done() && spent < budget && !brief_.should_pause())
      spent += unfolding_->step(tuning_.looks_a_node * look_);
    patience_ -= static_cast<double>(spent);
    if (unfolding_ && unfolding_->is_done()) turn_to_leaves();
    return spent;
  }

  [[nodiscard]] std::optional<Snapshot> snapshot() const override {
    return leaves_ ? leaves_->snapshot() : std::nullopt;
  }

 private:
  // Simplifying may treat items differently that are alike, so it looks at the problem as given.
  Work look() {
    const Question& question = brief_.question;
    Unfolding& unfolding = unfolding_.emplace(
        brief_.context, question.as_given(),
        goal_ == Goal::count ? question.tasks() : std::vector<Task>{question.root}, goal_,
        goal_ == Goal::count ? brief_.tuning().unfolding : brief_.tuning().unfolding_to_search);
    const Work work = unfolding.is_done() ? 1 : unfolding.step(look_);
    has_given_up_ = unfolding.largest_order() == 1;
    patience_ = tuning_.looks_a_member * as_real(unfolding.largest_order() * look_);
    if (unfolding.largest_order() > 1) return work;
    unfolding_.reset();
    has_given_up_ = has_given_up_ || work < look_ / 2;  // It was not for lack of work.
    look_ *= 4;
    brief_.context.note("look in vain");
    return work;
  }

  void turn_to_leaves() {
    std::vector<Unfolding::Leaf> leaves = std::move(unfolding_.value().leaves());
    if (goal_ != Goal::count) {
      has_given_up_ =
          leaves.size() == 1 && leaves.front().task.size() == brief_.question.root.size();
      leaves_ = search_leaves(brief_, leaves);
      return;
    }
    BigCount searched;
    BigCount stood_for;
    for (const auto& [task, weight, size] : leaves) {
      searched += size;
      stood_for += weight * size;
    }
    has_given_up_ = as_real(stood_for) < tuning_.least_gain * as_real(searched);
    if (!has_given_up_) leaves_ = count_leaves(brief_, std::move(leaves));
  }

  Brief brief_;
  const Tuning::Symmetry& tuning_;
  Goal goal_;
  Work look_;
  /// The work that is still bet on unfolding for a count.
  double patience_ = 0;
  std::optional<Unfolding> unfolding_;
  std::unique_ptr<Engine> leaves_;
  bool has_given_up_ = false;
};

std::optional<Unfolding::Goal> goal_of(const Question& question, const Tuning& tuning) {
  using Kind = Question::Kind;
  if (question.kind == Kind::count && !question.wants_few(tuning)) return Unfolding::Goal::count;
  if (question.kind == Kind::best && question.limit == 1) return Unfolding::Goal::best;
  const bool asks_for_any =
      question.kind == Kind::find || question.kind == Kind::list || question.kind == Kind::count;
  return asks_for_any && !question.part ? std::optional(Unfolding::Goal::any) : std::nullopt;
}

}  // namespace

std::unique_ptr<Engine> make_orbits(const Brief& brief) {
  const Question& question = brief.question;
  if (question.has_weights()) {
    const auto& [covers, tasks, weights] = question.saved.value();
    std::vector<Unfolding::Leaf> leaves;
    for (std::size_t i = 0; i < tasks.size(); ++i) leaves.push_back({tasks[i], weights[i]});
    return count_leaves(brief, std::move(leaves), covers);
  }
  if (!can_label() || question.is_unfolded || question.memo != Memo::automatic ||
      question.as_given().use_count() > brief.tuning().symmetry.most_uses)
    return nullptr;
  const auto goal = goal_of(question, brief.tuning());
  return goal ? std::make_unique<Orbits>(brief, *goal) : nullptr;
}

}  // namespace dlx::detail
