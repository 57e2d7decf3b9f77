#include "engines/cdcl/cdcl.hpp"

#include "engines/cdcl/learner.hpp"
#include "engines/cdcl/tuning.hpp"
#include "engines/portfolio.hpp"

#include <utility>

namespace dlx::detail {
namespace {

class CdclWorker : public PortfolioWorker {
 public:
  CdclWorker(const EngineContext& env, const Incidence& root, Learner::Guide guide,
             Exchange& exchange, std::size_t thread)
      : PortfolioWorker(env), guide_(guide), learner_(env.context, root, guide, exchange, thread) {}

  Tally advance(std::uint64_t nodes, Work work) override {
    const Halt halt = learner_.advance(learner_.done() + Tally{nodes, 1, work});
    if (halt == Halt::exhausted) conclude(learner_.done().covers);
    if (halt == Halt::enough_covers) offer(learner_.cover());
    const Tally before = std::exchange(told_, learner_.done());
    return told_ - before;
  }

  [[nodiscard]] double priority() const override {
    const auto& tuning = env_.tuning<CdclTuning>();
    if (guide_ == Learner::Guide::beliefs && learner_.is_in_first_run() && env_.wants_few())
      return tuning.priority_of_first_run;
    const double glue = std::max(learner_.mean_glue(), 1.0);
    const bool is_late = learner_.conflicts() > tuning.many_conflicts;
    if (guide_ == Learner::Guide::conflicts)
      return std::clamp(tuning.poor_glue / glue,
                        is_late ? tuning.late_priority : tuning.least_priority,
                        tuning.most_priority);
    return std::clamp(glue / tuning.good_glue, tuning.least_priority,
                      is_late ? 1 : tuning.most_priority);
  }

 private:
  Learner::Guide guide_;
  Learner learner_;
  Tally told_;
};

std::unique_ptr<Engine> make_workers(const EngineContext& env, Learner::Guide guide) {
  return make_portfolio(env, [env, guide, exchange = std::make_shared<Exchange>()](
                                 const Incidence& root, std::size_t thread) {
    return std::make_unique<CdclWorker>(env, root, guide, *exchange, thread);
  });
}

}  // namespace

std::unique_ptr<Engine> make_cdcl(const EngineContext& env) {
  return make_workers(env, Learner::Guide::conflicts);
}

std::unique_ptr<Engine> make_cdcl_bp(const EngineContext& env) {
  return make_workers(env, Learner::Guide::beliefs);
}

}  // namespace dlx::detail
