#include "engines/lagrangian/lagrangian.hpp"

#include "engines/lagrangian/root_prices.hpp"
#include "engines/lagrangian/tuning.hpp"

#include <algorithm>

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
        pass_{.env = env, .rounds = tuning_.node_rounds},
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
    if (pool_) return search(budget);
    if (!root_prices_) return start_pricing();
    if (root_prices_->is_cold()) return start_pass();
    const Work work = root_prices_->cool();
    env_.findings.raise_dual_bound(root_prices_->bound().least());
    if (root_prices_->is_cold() && !dual_bound_) dual_bound_ = root_prices_->bound().least();
    width_ = tuning_.first_width * root_prices_->coldest();
    return work;
  }

  Work start_pricing() {
    root_prices_.emplace(pass_, root_, root_rounds_);
    env_.findings.raise_dual_bound(root_prices_->bound().least());
    return 25 * uses_;
  }

  Work start_pass() {
    const RootPrices& prices = root_prices_.value();
    pass_.dual_bound = env_.findings.dual_bound();
    pass_.aim =
        std::min<Total>(pass_.dual_bound + static_cast<Total>(width_), env_.findings.limit());
    pass_.temperature = std::max(
        prices.coldest(),
        tuning_.pass_temperature * (static_cast<double>(pass_.aim) - prices.bound().estimate()));
    pass_.is_over = false;
    pseudocosts_.resize(env_.context.threads());
    pool_.emplace(env_.context, env_.threads(), env_.question.tasks(),
                  [this](unsigned thread) { return make_worker(thread); });
    return root_.demands.size() >= tuning_.items_for_dive ? dive() : 1;
  }

  /// Where thousands of items have ties, a plain search among the options within the aim often ends
  /// the pass. It gets the opening turn, which reaches the bottom of the tree.
  Work dive() {
    env_.context.note("dive");
    const Problem& problem = env_.question.problem;
    Task task = env_.question.root;
    for (const OptionId option : root_.options) {
      if (pass_.least_with[option] > pass_.aim) task.push_back({option, Step::Kind::forbidden});
    }
    const auto subsolve = env_.ask(
        env_.context,
        {.problem = problem, .root = std::move(task), .memo = Memo::never, .is_small = true});
    const Work work = subsolve->advance(tuning_.dive_a_use * problem.use_count() + 1);
    if (const std::optional<Cover>& cover = subsolve->findings().found())
      env_.findings.offer(*cover);
    return work;
  }

  std::unique_ptr<Worker> make_worker(unsigned thread) {
    std::optional<Pseudocosts>& pseudocosts = pseudocosts_[thread];
    if (!pseudocosts) pseudocosts.emplace(env_.question.problem.option_count());
    return std::make_unique<BoundSearch>(pass_, *pseudocosts);
  }

  Work search(Work budget) {
    pool_.value().widen(env_.threads());
    const Work work = pool_->advance(budget);
    if (!pool_->is_done() && !pass_.is_over) return work;
    nodes_since_pricing_ += pool_->nodes();
    pool_.reset();
    dual_bound_ = pass_.aim + 1;
    env_.findings.raise_dual_bound(pass_.aim + 1);
    width_ *= tuning_.widening;
    if (root_rounds_ < tuning_.most_root_rounds &&
        nodes_since_pricing_ > tuning_.nodes_a_round * root_rounds_) {
      env_.context.note("root priced again");
      root_rounds_ *= 4;
      pass_.rounds *= 2;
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
  Pass pass_;
  int root_rounds_;
  std::optional<RootPrices> root_prices_;
  std::optional<Total> dual_bound_;
  BoundHistory& history_ = env_.race.enter();
  /// How far above the dual bound the next pass aims.
  double width_ = 0;
  std::uint64_t nodes_since_pricing_ = 0;
  /// By thread, so that each learns through all passes without a lock.
  std::vector<std::optional<Pseudocosts>> pseudocosts_;
  std::optional<Pool> pool_;
};

}  // namespace

std::unique_ptr<Engine> make_lagrangian(const EngineContext& env) {
  if (env.question.memo == Memo::never) return nullptr;
  return std::make_unique<Lagrangian>(env);
}

}  // namespace dlx::detail
