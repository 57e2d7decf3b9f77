#include "engines/min_cost_flow/min_cost_flow.hpp"

#include "engines/min_cost_flow/network.hpp"

namespace dlx::detail {
namespace {

/// It is nearly always the quickest, but for a few items with very many options each.
class MinCostFlow : public Engine {
 public:
  explicit MinCostFlow(const EngineContext& env) : env_(env) {}

  [[nodiscard]] TurnRequest request() const override {
    constexpr Work alone_a_use = 3000;
    if (has_ended_) return {TurnRequest::State::retired};
    if (spent_ <= alone_a_use * env_.question.problem.use_count())
      return {TurnRequest::State::urgent};
    return {.budget_share = TurnRequest::no_limit};
  }

  Work advance(Work budget) override {
    Work work = 0;
    const Incidence* const root = env_.root.load(work);
    if (!network_ && root != nullptr)
      network_ = min_cost_flow::Network::of(*root, env_.question.objective);
    has_ended_ = !network_;
    if (root == nullptr || !network_) return work;
    bool has_cover = true;
    while (has_cover && !network_->is_balanced()) {
      if (work >= budget || (work > 0 && env_.should_pause())) {
        spent_ += work;
        return work;
      }
      has_cover = network_->augment(work);
      env_.context.add_nodes(1);
    }
    if (has_cover) env_.findings.offer(root->cover(network_->taken()));
    if (!has_cover) env_.findings.settle_count(0);
    if (env_.question.objective != nullptr)
      env_.findings.raise_dual_bound(env_.findings.limit() + 1);
    return work;
  }

 private:
  EngineContext env_;
  std::optional<min_cost_flow::Network> network_;
  Work spent_ = 0;
  bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Engine> make_min_cost_flow(const EngineContext& env) {
  const Question& question = env.question;
  if (question.limit.value_or(1) != 1 || question.memo == Memo::never ||
      question.problem.use_count() > 3 * question.problem.option_count())
    return nullptr;
  return std::make_unique<MinCostFlow>(env);
}

}  // namespace dlx::detail
