#include "engines/min_cost_flow/min_cost_flow.hpp"

#include "engines/min_cost_flow/network.hpp"

namespace dlx::detail {
namespace {

/// No other engine is quicker on a problem that suits it, so it runs alone.
class MinCostFlow : public Engine {
 public:
  explicit MinCostFlow(const EngineContext& env) : env_(env) {}

  [[nodiscard]] TurnRequest request() const override {
    return {has_ended_ ? TurnRequest::State::retired : TurnRequest::State::urgent};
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
      if (work >= budget || (work > 0 && env_.should_pause())) return work;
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
