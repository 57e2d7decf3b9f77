#include "engines/branch_and_cut/branch_and_cut.hpp"

#include "engines/branch_and_cut/plunger.hpp"
#include "engines/branch_and_cut/root_node.hpp"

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
      if (frontier_ && work < budget) work += search(budget - work);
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
    if (frontier_) return frontier_->dual_bound();
    return root_ && root_->is_solved() ? std::optional(root_->node().bound()) : std::nullopt;
  }

  Work start() {
    Work work = 0;
    const Incidence* const incidence = env_.root.load(work);
    if (incidence == nullptr) return work;
    program_.emplace(env_.context, *incidence, *env_.question.objective);
    root_.emplace(benches_.emplace_back(env_, *program_), *program_);
    Index row = 0;
    while (row < incidence->row_count() && incidence->demand(row).is_plain()) ++row;
    if (row == incidence->row_count())
      end_of_lull_ = std::max(2 * wait() / 5, tuning_.lull_a_use * program_->term_count());
    return work + 10 * program_->term_count() + benches_.front().work();
  }

  [[nodiscard]] Work end_of_slice(Bench& bench, Work end) const {
    return std::min(end, bench.work() + env_.tuning<ThreadTuning>().slice);
  }

  Work solve_root(Work budget) {
    Bench& bench = benches_.front();
    const Work before = bench.work();
    Node::Verdict verdict = Node::Verdict::paused;
    while (verdict == Node::Verdict::paused && bench.work() < before + budget &&
           !env_.should_pause()) {
      verdict = root_.value().advance(end_of_slice(bench, before + budget));
      const Total limit = env_.findings.limit();
      env_.findings.raise_dual_bound(verdict == Node::Verdict::closed ? limit + 1
                                                                      : root_->node().bound());
    }
    if (verdict == Node::Verdict::open) plant_tree();
    return bench.work() - before;
  }

  void plant_tree() {
    const std::size_t bytes_a_branch =
        2 * sizeof(Branch) + (3 * program_.value().column_count() + program_->row_count()) / 8;
    frontier_.emplace(env_.findings, Branch{root_.value().node().save()},
                      tuning_.bytes_of_frontier / bytes_a_branch);
    root_.reset();
    plungers_.emplace_back(benches_.front(), *frontier_, 0, Pseudocosts(program_->column_count()));
  }

  Work search(Work budget) {
    Frontier& frontier = frontier_.value();
    if (searched_ >= env_.tuning<ThreadTuning>().before_starting) add_helpers();
    frontier.begin_turn(plungers_.size());
    const Work work = Context::in_parallel(plungers_.size(), [&](std::size_t thread) {
      const Work before = benches_[thread].work();
      serve(thread, before + budget);
      return benches_[thread].work() - before;
    });
    searched_ += work;
    return work;
  }

  void serve(std::size_t thread, Work end) {
    Frontier& frontier = frontier_.value();
    Bench& bench = benches_[thread];
    frontier.join();
    try {
      do {
        if (!plungers_[thread].advance(end_of_slice(bench, end))) return;
      } while (bench.work() < end && !frontier.is_turn_over() && !env_.should_pause());
    } catch (...) {
      frontier.end_turn();  // The others must not wait for it.
      throw;
    }
    frontier.end_turn();
  }

  void add_helpers() {
    while (plungers_.size() < env_.threads()) {
      Bench& bench = benches_.emplace_back(env_, program_.value());
      bench.scratch.is_waiting = benches_.front().scratch.is_waiting;
      plungers_.emplace_back(bench, frontier_.value(), plungers_.size(),
                             plungers_.front().pseudocosts());
    }
  }

  EngineContext env_;
  const BranchAndCutTuning& tuning_;
  BoundHistory& history_ = env_.race.enter();
  std::optional<Program> program_;
  /// By thread, as are the plungers.
  std::deque<Bench> benches_;
  std::optional<RootNode> root_;
  std::optional<Frontier> frontier_;
  std::deque<Plunger> plungers_;
  Work end_of_lull_ = 0;
  Work searched_ = 0;
  bool has_ended_ = false;
};

}  // namespace
}  // namespace branch_and_cut

std::unique_ptr<Engine> make_branch_and_cut(const EngineContext& env) {
  if (env.question.memo == Memo::never) return nullptr;
  return std::make_unique<branch_and_cut::BranchAndCut>(env);
}

}  // namespace dlx::detail
