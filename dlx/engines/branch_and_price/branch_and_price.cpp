#include "engines/branch_and_price/branch_and_price.hpp"

#include "core/branch_and_bound/tree.hpp"
#include "engines/branch_and_price/pricing_bounder.hpp"

namespace dlx::detail {
namespace branch_and_price {
namespace {

Work wait_of(const EngineContext& env) {
  const auto& tuning = env.tuning<BranchAndPriceTuning>();
  return tuning.wait + tuning.wait_a_use * env.question.problem.use_count();
}

class BranchAndPrice : public Engine {
 public:
  explicit BranchAndPrice(const EngineContext& env)
      : env_(env), tuning_(env.tuning<BranchAndPriceTuning>()), most_nodes_(tuning_.first_nodes) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_) return {TurnRequest::State::retired};
    // The more nodes a diagram has outgrown, the less likely it is to fit at all.
    const double promise =
        tree_ ? 1 : std::min(tuning_.usual_nodes / static_cast<double>(most_nodes_), 1.0);
    return env_.race.handicap(history_, {.set_up = whole_ ? 0 : wait_of(env_),
                                         .budget_share = tuning_.budget_share,
                                         .priority = promise});
  }

  Work advance(Work budget) override {
    Work work = 0;
    try {
      if (!whole_) start(work);
      while (whole_ && !has_ended_ && work < budget && !env_.should_pause())
        work += 1 + (tree_ ? tree_->advance(budget - work, env_.threads()) : compile_next());
    } catch (const MemoryBudget::Exhausted&) {
      has_ended_ = true;
    } catch (const std::bad_alloc&) {  // The others need less, and may yet get through.
      has_ended_ = true;
    }
    history_.record(work, dual_bound());
    if (has_ended_) history_ = {};
    return work;
  }

 private:
  /// The tree learns the root's bound only after its dive.
  [[nodiscard]] std::optional<Total> dual_bound() const {
    if (!tree_ || !bounders_.front().bound()) return std::nullopt;
    return tree_->nodes() > 1 ? tree_->dual_bound() : bounders_.front().bound();
  }

  void start(Work& work) {
    const Incidence* const root = env_.root.load(work);
    auto blocks = root != nullptr
                      ? find_blocks(env_.context, *root, env_.question.objective->costs(), work)
                      : std::nullopt;
    has_ended_ = !blocks;
    if (has_ended_) return;
    const Domain& domain = domains_.emplace_back(env_.context, *root, env_.findings);
    program_.emplace(env_.context, domain.trail(), *env_.question.objective);
    whole_.emplace(Decomposition{*program_, std::move(*blocks)});
    if (whole_->blocks.shapes.size() < whole_->blocks.kinds.size())
      env_.context.note("like blocks");
  }

  Work compile_next() {
    auto& [program, blocks, diagrams] = whole_.value();
    Work work = 0;
    std::size_t nodes_left = std::min(most_nodes_, tuning_.most_nodes - nodes_);
    const std::size_t allowed = nodes_left;
    if (auto diagram =
            Diagram::compile(env_.context, blocks.shapes[diagrams.size()], nodes_left, work)) {
      diagrams.push_back(std::move(*diagram));
      nodes_ += allowed - nodes_left;
    } else {
      has_ended_ = allowed < most_nodes_;
      most_nodes_ *= 4;
    }
    if (diagrams.size() < blocks.shapes.size()) return work;
    tree_.emplace(
        env_.context, env_.findings,
        [this](std::size_t thread) -> Bounder& { return bounder(thread); }, std::vector<Literal>(),
        Split{.bound = env_.question.objective->floor(),
              .start = PricingBounder::Start{std::vector<double>(program.row_count())}},
        Tree::Shape{tuning_.deepest_plunge, tuning_.most_waiting});
    return work;
  }

  PricingBounder& bounder(std::size_t thread) {
    if (thread == domains_.size())
      domains_.emplace_back(env_.context, program_.value().incidence(), env_.findings);
    if (thread == bounders_.size()) bounders_.emplace_back(env_, whole_.value(), domains_[thread]);
    return bounders_[thread];
  }

  EngineContext env_;
  const BranchAndPriceTuning& tuning_;
  BoundHistory& history_ = env_.race.enter();
  /// Of the next diagram, and those of all so far.
  std::size_t most_nodes_;
  std::size_t nodes_ = 0;
  std::optional<LinearProgram> program_;
  std::optional<Decomposition> whole_;
  /// Both by thread.
  std::deque<Domain> domains_;
  std::deque<PricingBounder> bounders_;
  std::optional<Tree> tree_;
  bool has_ended_ = false;
};

/// Looks for any cover by looking for the cheapest, up to the first that it comes upon.
class FirstCover : public Engine {
 public:
  explicit FirstCover(const EngineContext& env) : env_(env) {}

  [[nodiscard]] TurnRequest request() const override {
    return engine_ ? engine_->request() : TurnRequest{.set_up = wait_of(env_), .budget_share = 1};
  }

  Work advance(Work budget) override {
    Work work = 0;
    if (!engine_) {
      if (env_.root.load(work) == nullptr) return work;
      const Subproblem left =
          restrict_to(env_.context, question_.problem, env_.question.root).value();
      question_.objective =
          &objective_.emplace(env_.context, question_.problem, left, Goal::minimize);
      Findings& findings = findings_.emplace(env_.context, question_);
      engine_.emplace(EngineContext{env_.context, question_, findings, env_.root,
                                    race_.emplace(env_.context, findings), env_.threads_of_turn,
                                    env_.ask});
    }
    work += engine_->advance(budget);
    if (const std::optional<Cover> cover = findings_.value().cheapest())
      env_.findings.offer(*cover);
    else if (findings_->is_answered())
      env_.findings.settle_count(0);
    return work;
  }

 private:
  EngineContext env_;
  Question question_{.problem = env_.question.problem, .kind = Question::Kind::best, .limit = 1};
  std::optional<Objective> objective_;
  std::optional<Findings> findings_;
  std::optional<BoundRace> race_;
  std::optional<BranchAndPrice> engine_;
};

}  // namespace
}  // namespace branch_and_price

// Presolve may have divided the weights away.
std::unique_ptr<Engine> make_branch_and_price(const EngineContext& env) {
  if (!env.question.as_given().has_weights() || env.question.memo == Memo::never) return nullptr;
  if (env.question.kind == Question::Kind::find)
    return std::make_unique<branch_and_price::FirstCover>(env);
  return std::make_unique<branch_and_price::BranchAndPrice>(env);
}

}  // namespace dlx::detail
