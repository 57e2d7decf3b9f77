#include "engines/lagrangian/lagrangian.hpp"

#include "core/branch_and_bound/tree.hpp"
#include "engines/lagrangian/root_prices.hpp"
#include "engines/lagrangian/scaling_bounder.hpp"

#include <algorithm>
#include <deque>

namespace dlx::detail {
namespace {

/// Aims at the bound and searches only the options that it leaves, which are few. If no cover is
/// that cheap, the bound has risen, and the next pass aims higher.
class Lagrangian : public Engine {
 public:
  explicit Lagrangian(const EngineContext& env)
      : env_(env),
        tuning_(env.tuning<LagrangianTuning>()),
        root_(*env.question.left),
        uses_(use_count(env.question.problem, root_)),
        is_plain_(env.question.problem.color_count() == 0 &&
                  std::ranges::all_of(root_.demands, [](Demand d) { return d.most == 1; })),
        pricing_{.rounds = tuning_.node_rounds},
        root_rounds_(tuning_.root_rounds) {}

  [[nodiscard]] TurnRequest request() const override {
    return env_.race.handicap(history_,
                              {.set_up = history_.spent() == 0 ? tuning_.set_up_a_use * uses_ : 0,
                               .budget_share = tuning_.budget_share,
                               .priority = is_plain_ ? 1 : tuning_.priority_unless_plain});
  }

  Work advance(Work budget) override {
    Work spent = 0;
    do {
      spent += step(budget - spent);
    } while (spent < budget && !env_.should_pause());
    history_.record(spent, dual_bound_);
    return spent;
  }

 private:
  Work step(Work budget) {
    if (tree_) return search(budget);
    if (!program_) return load();
    Domain& domain = domains_.front();
    const Work before = domain.work;
    if (!root_prices_) {
      domain.undo_to(0);
      root_prices_.emplace(env_.context, *program_, domain, root_rounds_);
    } else if (root_prices_->is_cold()) {
      return start_pass();
    } else {
      root_prices_->cool();
    }
    env_.findings.raise_dual_bound(root_prices_->bound().least());
    if (root_prices_->is_cold() && !dual_bound_) dual_bound_ = root_prices_->bound().least();
    width_ = tuning_.first_width * root_prices_->coldest();
    return domain.work - before;
  }

  Work load() {
    Work work = 1;
    const Incidence* const incidence = env_.root.load(work);
    if (incidence == nullptr) return work;
    Domain& domain = domains_.emplace_back(env_.context, *incidence, env_.findings);
    program_.emplace(env_.context, domain.trail(), *env_.question.objective);
    if (!domain.settle()) env_.findings.raise_dual_bound(env_.findings.limit() + 1);
    return work + domain.work;
  }

  Work start_pass() {
    const RootPrices& prices = root_prices_.value();
    const Total reached = env_.findings.dual_bound();
    aim_ = std::min<Total>(reached + static_cast<Total>(width_), env_.findings.limit());
    for (Domain& domain : domains_) domain.aim = aim_;
    pricing_.temperature =
        std::max(prices.coldest(), tuning_.pass_temperature *
                                       (static_cast<double>(aim_) - prices.bound().estimate()));
    const std::vector<Literal> fixings = prices.bound().fixings(aim_);
    // Depth first, it spends its time near the leaves, where it also meets good covers past the
    // aim.
    tree_.emplace(
        env_.context, env_.findings,
        [this](std::size_t thread) -> Bounder& { return bounder(thread); }, fixings,
        Split{.bound = reached, .start = prices.prices()}, Tree::Shape{});
    return root_.demands.size() >= tuning_.items_for_dive ? dive(fixings) : 1;
  }

  /// Where thousands of items have ties, a plain search among the options within the aim often ends
  /// the pass. It gets the opening turn, which reaches the bottom of the tree.
  Work dive(std::span<const Literal> fixings) {
    env_.context.note("dive");
    const Problem& problem = env_.question.problem;
    Task task = env_.question.root;
    for (const Literal literal : fixings) {
      if (!program_.value().is_option(variable_of(literal))) continue;
      task.push_back({program_->incidence().option(variable_of(literal)),
                      is_affirmed(literal) ? Step::Kind::forced : Step::Kind::forbidden});
    }
    const auto subsolve = env_.ask(
        env_.context,
        {.problem = problem, .root = std::move(task), .memo = Memo::never, .is_small = true});
    const Work work = subsolve->advance(tuning_.dive_a_use * problem.use_count() + 1);
    if (const std::optional<Cover>& cover = subsolve->findings().found())
      env_.findings.offer(*cover);
    return work;
  }

  ScalingBounder& bounder(std::size_t thread) {
    if (thread == domains_.size())
      domains_.emplace_back(env_.context, program_.value().incidence(), env_.findings).aim = aim_;
    if (thread == bounders_.size())
      bounders_.emplace_back(env_, program_.value(), domains_[thread], pricing_);
    return bounders_[thread];
  }

  Work search(Work budget) {
    const Work work = tree_.value().advance(budget, env_.threads());
    if (!tree_->is_done()) return work;
    nodes_since_pricing_ += tree_->nodes();
    tree_.reset();
    dual_bound_ = aim_ + 1;
    width_ *= tuning_.widening;
    if (root_rounds_ < tuning_.most_root_rounds &&
        nodes_since_pricing_ > tuning_.nodes_a_round * root_rounds_) {
      env_.context.note("root priced again");
      root_rounds_ *= 4;
      pricing_.rounds *= 2;
      nodes_since_pricing_ = 0;
      root_prices_.reset();
    }
    return work;
  }

  EngineContext env_;
  const LagrangianTuning& tuning_;
  const Subproblem& root_;
  std::size_t uses_;
  bool is_plain_;
  Pricing pricing_;
  int root_rounds_;
  std::optional<LinearProgram> program_;
  /// Both by thread, so that each learns through all passes without a lock.
  std::deque<Domain> domains_;
  std::deque<ScalingBounder> bounders_;
  std::optional<RootPrices> root_prices_;
  std::optional<Tree> tree_;

  std::optional<Total> dual_bound_;
  BoundHistory& history_ = env_.race.enter();
  /// The greatest total that the pass looks for, and how far above the dual bound the next aims.
  Total aim_ = 0;
  double width_ = 0;
  std::uint64_t nodes_since_pricing_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_lagrangian(const EngineContext& env) {
  if (env.question.memo == Memo::never) return nullptr;
  return std::make_unique<Lagrangian>(env);
}

}  // namespace dlx::detail
