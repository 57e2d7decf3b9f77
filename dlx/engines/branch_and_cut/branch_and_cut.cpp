#include "engines/branch_and_cut/branch_and_cut.hpp"

#include "core/branch_and_bound/tree.hpp"
#include "engines/branch_and_cut/dominance.hpp"
#include "engines/branch_and_cut/root_node.hpp"
#include "engines/branch_and_cut/simplex_bounder.hpp"

#include <deque>

namespace dlx::detail {
namespace branch_and_cut {
namespace {

class BranchAndCut : public Engine {
 public:
  explicit BranchAndCut(const EngineContext& env)
      : env_(env), tuning_(env.tuning<BranchAndCutTuning>()) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_) return {TurnRequest::State::retired};
    if (program_)
      return env_.race.handicap(history_,
                                {.budget_share = tuning_.budget_share, .priority = priority()});
    return {.set_up = tuning_.set_up_a_use * env_.question.problem.use_count() + wait(),
            .budget_share = tuning_.budget_share};
  }

  Work advance(Work budget) override {
    Work work = 0;
    try {
      if (!program_) {
        work = start();
        if (end_of_lull_ > 0) budget = std::min(budget, work + tuning_.first_try);
      }
      if (root_) work += solve_root(budget - std::min(work, budget));
      while (tree_ && work < budget && !env_.should_pause())
        work += tree_->advance(budget - work, env_.threads()) + 1;
      history_.record(work, dual_bound());
    } catch (const std::bad_alloc&) {  // The others need less, and may yet get through.
      has_ended_ = true;
      history_ = {};
    }
    return work;
  }

 private:
  /// The steps of the simplex go with the items, and so does the work of each.
  [[nodiscard]] Work wait() const {
    const Work items = env_.question.problem.item_count();
    return std::min(tuning_.wait_a_pair_of_items * items * items, tuning_.longest_wait);
  }

  [[nodiscard]] double priority() const {
    const Work work = benches_.front().scratch.work;
    if (end_of_lull_ > 0 && !dual_bound())
      return work < end_of_lull_ ? tuning_.priority_in_lull : 1;
    return work < tuning_.first_work ? tuning_.first_priority : 1;
  }

  [[nodiscard]] std::optional<Total> dual_bound() const {
    if (tree_) return tree_->dual_bound();
    return root_ && root_->is_solved() ? std::optional(root_->node().bound()) : std::nullopt;
  }

  Work start() {
    Work work = 0;
    const Incidence* const incidence = env_.root.load(work);
    if (incidence == nullptr) return work;
    Domain& domain = domains_.emplace_back(env_.context, *incidence, env_.findings);
    program_.emplace(env_.context, domain.trail(), *env_.question.objective);
    if (env_.question.limit == 1) drop_dominated(env_.context, *env_.question.objective, domain);
    root_.emplace(benches_.emplace_back(env_, *program_, domain), *program_);
    Index row = 0;
    while (row < incidence->row_count() && incidence->demand(row).is_plain()) ++row;
    if (row == incidence->row_count())
      end_of_lull_ = std::max(2 * wait() / 5, tuning_.lull_a_use * program_->term_count());
    return work + 10 * program_->term_count() + benches_.front().work();
  }

  Work solve_root(Work budget) {
    Bench& bench = benches_.front();
    const Work before = bench.work();
    Verdict verdict = Verdict::paused;
    while (verdict == Verdict::paused && bench.work() < before + budget && !env_.should_pause()) {
      verdict = root_.value().advance(
          std::min(before + budget, bench.work() + env_.tuning<ThreadTuning>().slice));
      const Total limit = env_.findings.limit();
      env_.findings.raise_dual_bound(verdict == Verdict::closed ? limit + 1
                                                                : root_->node().bound());
    }
    if (verdict == Verdict::open) plant_tree();
    return bench.work() - before;
  }

  void plant_tree() {
    const std::size_t bytes_a_branch =
        300 + (program_.value().column_count() + program_->row_count()) / 8;
    tree_.emplace(
        env_.context, env_.findings,
        [this](std::size_t thread) -> Bounder& { return bounder(thread); },
        domains_.front().fixings(), root_.value().node().save(),
        Tree::Shape{tuning_.deepest_plunge, tuning_.bytes_of_frontier / bytes_a_branch});
    root_.reset();
  }

  /// A helper starts from what the first thread has learnt.
  SimplexBounder& bounder(std::size_t thread) {
    if (bounders_.empty())
      bounders_.emplace_back(benches_.front(), Pseudocosts(program_.value().column_count()));
    if (thread < bounders_.size()) return bounders_[thread];
    Domain& domain =
        domains_.emplace_back(env_.context, program_.value().incidence(), env_.findings);
    Bench& bench = benches_.emplace_back(env_, *program_, domain);
    bench.scratch.is_waiting = benches_.front().scratch.is_waiting;
    return bounders_.emplace_back(bench, bounders_.front().pseudocosts());
  }

  EngineContext env_;
  const BranchAndCutTuning& tuning_;
  BoundHistory& history_ = env_.race.enter();
  std::optional<Program> program_;
  /// All three by thread.
  std::deque<Domain> domains_;
  std::deque<Bench> benches_;
  std::deque<SimplexBounder> bounders_;
  std::optional<RootNode> root_;
  std::optional<Tree> tree_;
  Work end_of_lull_ = 0;
  bool has_ended_ = false;
};

}  // namespace
}  // namespace branch_and_cut

std::unique_ptr<Engine> make_branch_and_cut(const EngineContext& env) {
  if (env.question.memo == Memo::never) return nullptr;
  return std::make_unique<branch_and_cut::BranchAndCut>(env);
}

}  // namespace dlx::detail
