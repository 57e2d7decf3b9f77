#include "engines/orbital/orbital.hpp"

#include "engines/orbital/leaves.hpp"
#include "engines/orbital/narrows.hpp"
#include "engines/orbital/tuning.hpp"
#include "engines/portfolio.hpp"

namespace dlx::detail {
namespace {

/// First it *looks* for a symmetry, with a limit on the work that grows from try to try, as nauty
/// cannot pause. Then it branches on orbits, and last it goes through the leaves.
class Orbital : public Engine {
  using Goal = OrbitalTree::Goal;

 public:
  Orbital(const EngineContext& env, Goal goal)
      : env_(env),
        tuning_(env.tuning<OrbitalTuning>()),
        goal_(goal),
        look_(tuning_.least_look + tuning_.look_a_use * env.question.as_given().use_count()) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_given_up_ || (goal_ == Goal::any && env_.findings.has_cover()))
      return {TurnRequest::State::retired};
    if (goal_ == Goal::count) {
      if (leaves_) return leaves_->request();
      if (!tree_) return {.set_up = look_ / 2, .budget_share = tuning_.budget_share};
      return {.budget_share = patience_ > 0 ? tuning_.budget_share_once_found : 0,
              .priority = tuning_.most_priority};
    }
    const double budget =
        goal_ == Goal::best ? tuning_.budget_share_in_ranking : budget_for_first_cover(env_, 0);
    if (!tree_)
      return {.set_up = look_ / 2, .budget_share = budget, .priority = tuning_.priority_of_look};
    const double most_priority =
        goal_ == Goal::best ? tuning_.priority_in_ranking : tuning_.most_priority;
    return {.budget_share = budget,
            .priority = std::min(as_real(tree_->largest_order()) / 2, most_priority)};
  }

  Work advance(Work budget) override {
    if (leaves_) return leaves_->advance(budget);
    Work spent = tree_ ? 0 : look();
    while (narrows_ && spent < budget && !env_.should_pause()) spent += seek_narrows();
    while (!narrows_ && tree_ && !tree_->is_done() && spent < budget && !env_.should_pause())
      spent += tree_->step(tuning_.looks_a_node * look_);
    patience_ -= static_cast<double>(spent);
    if (!narrows_ && tree_ && tree_->is_done()) turn_to_leaves();
    return spent;
  }

  [[nodiscard]] std::optional<Snapshot> snapshot() const override {
    return leaves_ ? leaves_->snapshot() : std::nullopt;
  }

 private:
  // Presolve may treat items differently that are alike, so it looks at the problem as given.
  Work look() {
    const Question& question = env_.question;
    OrbitalTree& tree =
        tree_.emplace(env_.context, question.as_given(),
                      goal_ == Goal::count ? question.tasks() : std::vector<Task>{question.root},
                      goal_, goal_ == Goal::count ? tuning_.tree_to_count : tuning_.tree_to_search);
    const Work work = tree.is_done() ? 1 : tree.step(look_);
    has_given_up_ = tree.largest_order() == 1;
    patience_ = tuning_.looks_a_member * as_real(tree.largest_order() * look_);
    if (goal_ == Goal::count && tree.largest_order() >= tuning_.least_order_for_narrows)
      narrows_.emplace(env_.context, question.as_given(), question.tasks());
    if (tree.largest_order() > 1) return work;
    tree_.reset();
    has_given_up_ = has_given_up_ || work < look_ / 2;  // It was not for lack of work.
    look_ *= 4;
    env_.context.note("look in vain");
    return work;
  }

  Work seek_narrows() {
    Narrows& narrows = narrows_.value();
    const Work work = narrows.is_done() ? 1 : narrows.step(tuning_.looks_a_node * look_);
    if (!narrows.is_done()) return work;
    if (!narrows.narrowest().empty())
      tree_.emplace(env_.context, env_.question.as_given(), std::move(narrows.narrowest()),
                    tuning_.tree_to_count);
    narrows_.reset();
    return work;
  }

  void turn_to_leaves() {
    std::vector<OrbitalTree::Leaf> leaves = std::move(tree_.value().leaves());
    if (goal_ != Goal::count) {
      has_given_up_ = leaves.size() == 1 && leaves.front().task.size() == env_.question.root.size();
      leaves_ = search_leaves(env_, leaves);
      return;
    }
    BigCount searched;
    BigCount stood_for;
    for (const auto& [task, multiple, size] : leaves) {
      searched += size;
      stood_for += multiple * size;
    }
    has_given_up_ = as_real(stood_for) < tuning_.least_gain * as_real(searched);
    if (!has_given_up_) leaves_ = count_leaves(env_, std::move(leaves));
  }

  EngineContext env_;
  const OrbitalTuning& tuning_;
  Goal goal_;
  Work look_;
  /// The work that branching for a count may still take.
  double patience_ = 0;
  std::optional<OrbitalTree> tree_;
  std::optional<Narrows> narrows_;
  std::unique_ptr<Engine> leaves_;
  bool has_given_up_ = false;
};

std::optional<OrbitalTree::Goal> goal_of(const EngineContext& env) {
  using Goal = OrbitalTree::Goal;
  const Question& question = env.question;
  if (question.kind == Question::Kind::count && !env.wants_few()) return Goal::count;
  if (question.kind == Question::Kind::best)
    return question.limit == 1 ? std::optional(Goal::best) : std::nullopt;
  return question.part ? std::nullopt : std::optional(Goal::any);
}

}  // namespace

std::unique_ptr<Engine> make_orbital(const EngineContext& env) {
  const Question& question = env.question;
  if (question.has_multiples()) {
    const auto& [covers, tasks, multiples] = question.saved.value();
    std::vector<OrbitalTree::Leaf> leaves;
    for (std::size_t i = 0; i < tasks.size(); ++i) leaves.push_back({tasks[i], multiples[i]});
    return count_leaves(env, std::move(leaves), covers);
  }
  if (!can_label() || question.is_orbital_leaf || question.memo != Memo::automatic ||
      question.as_given().use_count() > env.tuning<OrbitalTuning>().most_uses)
    return nullptr;
  const auto goal = goal_of(env);
  return goal ? std::make_unique<Orbital>(env, *goal) : nullptr;
}

}  // namespace dlx::detail
