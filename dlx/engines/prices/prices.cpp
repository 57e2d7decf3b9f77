#include "engines/prices/prices.hpp"

#include "engines/prices/root_prices.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

/// Aims at the bound and searches only the options that it leaves, which are few. If no cover is
/// that cheap, the bound has risen, and the next pass aims higher.
class PricedPasses : public Engine {
 public:
  explicit PricedPasses(const Brief& brief)
      : brief_(brief),
        tuning_(brief.tuning().prices),
        root_(*brief.question.left),
        uses_(use_count(brief.question.problem, root_)),
        is_plain_(brief.question.problem.color_count() == 0 &&
                  std::ranges::all_of(root_.demands, [](Demand d) { return d.most == 1; })),
        pass_{.brief = brief, .rounds = tuning_.node_rounds},
        root_rounds_(tuning_.root_rounds) {}

  [[nodiscard]] Outlook outlook() const override {
    return {.stake = tuning_.stake,
            .need = root_prices_ ? 0 : tuning_.need_a_use * uses_,
            .weight = is_plain_ ? 1 : tuning_.weight_unless_plain,
            .floor = floor_};
  }

  Work advance(Work budget) override {
    Work spent = 0;
    do {
      spent += step(budget - spent);
    } while (spent < budget && !brief_.should_pause());
    return spent;
  }

 private:
  Work step(Work budget) {
    if (pool_) return search(budget);
    if (!root_prices_) return start_pricing();
    if (root_prices_->is_cold()) return start_pass();
    const Work work = root_prices_->cool();
    brief_.findings.raise_floor(root_prices_->bound().least());
    if (root_prices_->is_cold() && !floor_) floor_ = root_prices_->bound().least();
    width_ = tuning_.first_width * root_prices_->coldest();
    return work;
  }

  Work start_pricing() {
    root_prices_.emplace(pass_, root_, root_rounds_);
    brief_.findings.raise_floor(root_prices_->bound().least());
    return 25 * uses_;
  }

  Work start_pass() {
    const RootPrices& prices = root_prices_.value();
    pass_.floor = brief_.findings.floor();
    pass_.aim = std::min<Total>(pass_.floor + static_cast<Total>(width_), brief_.findings.limit());
    pass_.temperature = std::max(
        prices.coldest(),
        tuning_.pass_temperature * (static_cast<double>(pass_.aim) - prices.bound().estimate()));
    pass_.is_over = false;
    gains_.resize(brief_.threads());
    pool_.emplace(brief_.context, brief_.threads(), brief_.question.tasks(),
                  [this](unsigned thread) { return make_worker(thread); });
    return root_.demands.size() >= tuning_.items_for_dive ? dive() : 1;
  }

  /// Where thousands of items have ties, a plain search among the options within the aim often ends
  /// the pass. It gets the opening turn, which reaches the bottom of the tree.
  Work dive() {
    brief_.context.note("dive");
    const Problem& problem = brief_.question.problem;
    Task task = brief_.question.root;
    for (const OptionId option : root_.options) {
      if (pass_.least_with[option] > pass_.aim) task.push_back({option, Step::Kind::forbidden});
    }
    const auto inquiry = brief_.ask(brief_.context, {.problem = problem,
                                                     .root = std::move(task),
                                                     .memo = Memo::never,
                                                     .is_errand = brief_.question.is_errand});
    const Work work =
        inquiry->advance(brief_.tuning().backtracking.opening_a_use * problem.use_count() + 1);
    if (const std::optional<Cover>& cover = inquiry->findings().found())
      brief_.findings.offer(*cover);
    return work;
  }

  std::unique_ptr<Worker> make_worker(unsigned thread) {
    std::optional<Gains>& gains = gains_[thread];
    if (!gains) gains.emplace(brief_.question.problem.option_count());
    return std::make_unique<BoundSearch>(pass_, *gains);
  }

  Work search(Work budget) {
    const Work work = pool_.value().advance(budget);
    if (!pool_->is_done() && !pass_.is_over) return work;
    nodes_since_pricing_ += pool_->nodes();
    pool_.reset();
    floor_ = pass_.aim + 1;
    brief_.findings.raise_floor(pass_.aim + 1);
    width_ *= tuning_.widening;
    if (root_rounds_ < tuning_.most_root_rounds &&
        nodes_since_pricing_ > tuning_.nodes_a_round * root_rounds_) {
      brief_.context.note("root priced again");
      root_rounds_ *= 4;
      pass_.rounds *= 2;
      nodes_since_pricing_ = 0;
      root_prices_.reset();
    }
    return work;
  }

  Brief brief_;
  const Tuning::Prices& tuning_;
  const Subproblem& root_;
  std::size_t uses_;
  bool is_plain_;
  Pass pass_;
  int root_rounds_;
  std::optional<RootPrices> root_prices_;
  std::optional<Total> floor_;
  /// How far above the floor the next pass aims.
  double width_ = 0;
  std::uint64_t nodes_since_pricing_ = 0;
  /// By thread, so that each learns through all passes without a lock.
  std::vector<std::optional<Gains>> gains_;
  std::optional<Pool> pool_;
};

}  // namespace

std::unique_ptr<Engine> make_prices(const Brief& brief) {
  if (brief.question.kind != Question::Kind::best || brief.question.memo == Memo::never)
    return nullptr;
  return std::make_unique<PricedPasses>(brief);
}

}  // namespace dlx::detail
