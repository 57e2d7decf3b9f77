#include "engines/knapsack/knapsack.hpp"

#include "engines/knapsack/expanding_core.hpp"
#include "engines/knapsack/tuning.hpp"

namespace dlx::detail {
namespace {

/// Where the item wants at least so much, what goes into the knapsack is what the cover leaves out.
class Knapsack : public Engine {
  using Index = Incidence::Index;

 public:
  explicit Knapsack(const EngineContext& env) : env_(env), tuning_(env.tuning<KnapsackTuning>()) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_) return {TurnRequest::State::retired};
    const bool is_early = spent_ < tuning_.alone_a_use * env_.question.problem.use_count();
    return {.state = is_early ? TurnRequest::State::urgent : TurnRequest::State::ready,
            .budget_share = TurnRequest::no_limit,
            .priority = tuning_.priority};
  }

  Work advance(Work budget) override {
    Work work = 0;
    if (!core_) load(work);
    has_ended_ = !core_;
    if (has_ended_) return work;
    for (Ticker tick(env_.context); !core_->is_done() && work < budget && !has_ended_;) {
      const Work step = core_->widen();
      work += step;
      tick(static_cast<std::size_t>(step / 8));
      has_ended_ = core_->state_count() > tuning_.most_states;
    }
    env_.context.add_nodes(1 + work / 1000);
    work += tell();
    spent_ += work;
    return work;
  }

 private:
  void load(Work& work) {
    root_ = env_.root.load(work);
    if (root_ == nullptr) return;
    work += root_->entry_count();
    std::optional<Index> knapsack;
    Weight capacity = 0;
    for (Index row = 0; row < root_->row_count(); ++row) {
      const Demand& demand = root_->demand(row);
      const Weight total = root_->total_weight(row);
      if (demand.least == 0 && total <= demand.most) continue;
      if (knapsack || total < demand.least || (demand.least > 0 && total > demand.most)) return;
      knapsack = row;
      leaves_out_ = demand.least > 0;
      capacity = leaves_out_ ? total - demand.least : demand.most;
    }
    if (!knapsack || !root_->is_weighted(*knapsack)) return;

    const Objective& objective = *env_.question.objective;
    for (Index column = 0; column < root_->column_count(); ++column)
      is_taken_.push_back(objective.cost(root_->option(column)) < 0);
    std::vector<ExpandingCore::Thing> things;
    Total profits = 0;
    for (std::size_t place = 0; const Index column : root_->columns(*knapsack)) {
      const Cost profit = (leaves_out_ ? 1 : -1) * objective.cost(root_->option(column));
      const auto weight = static_cast<std::int64_t>(root_->weight(*knapsack, place++));
      is_taken_[column] = leaves_out_;
      if (profit > 0)
        profits += things.emplace_back(ExpandingCore::Thing{profit, weight, column}).profit;
    }
    work += 100 * things.size();
    if (profits < Total{1} << 62)
      core_.emplace(std::move(things), static_cast<std::int64_t>(capacity));
  }

  Work tell() {
    const ExpandingCore& core = core_.value();
    Work work = 0;
    if (std::exchange(told_, core.profit()) != core.profit()) {
      std::vector<bool> is_taken = is_taken_;
      for (const Index column : core.packing()) is_taken[column] = !leaves_out_;
      std::vector<Index> columns;
      for (Index column = 0; column < is_taken.size(); ++column) {
        if (is_taken[column]) columns.push_back(column);
      }
      const Cover cover = root_->cover(columns);
      total_ = env_.question.objective->total(cover);
      env_.findings.offer(cover);
      work = 10 * is_taken.size();
    }
    env_.findings.raise_dual_bound(total_ - (core.bound() - core.profit()));
    return work;
  }

  EngineContext env_;
  const KnapsackTuning& tuning_;
  const Incidence* root_ = nullptr;
  bool leaves_out_ = false;
  /// By column, with the knapsack empty.
  std::vector<bool> is_taken_;
  std::optional<ExpandingCore> core_;
  /// The profit of the last cover that it has offered, and its total.
  std::int64_t told_ = -1;
  Total total_ = 0;
  Work spent_ = 0;
  bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Engine> make_knapsack(const EngineContext& env) {
  const Question& question = env.question;
  if (!question.problem.has_weights() || question.limit != 1 || question.memo == Memo::never)
    return nullptr;
  return std::make_unique<Knapsack>(env);
}

}  // namespace dlx::detail
