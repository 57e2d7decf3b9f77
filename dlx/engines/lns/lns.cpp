#include "engines/lns/lns.hpp"

#include "engines/lns/improver.hpp"
#include "engines/lns/tuning.hpp"

#include <deque>

namespace dlx::detail {
namespace {

class Lns : public Engine {
 public:
  explicit Lns(const EngineContext& env) : env_(env), tuning_(env.tuning<LnsTuning>()) {}

  [[nodiscard]] TurnRequest request() const override {
    if (!env_.findings.least()) return {TurnRequest::State::waiting};
    if (improvers_.empty()) {
      return {.set_up = tuning_.wait + tuning_.wait_a_use * env_.question.problem.use_count(),
              .budget_share = tuning_.budget_share,
              .priority = tuning_.priority};
    }
    double promise = 0;
    for (const Improver& improver : improvers_) promise = std::max(promise, improver.promise());
    const double no_proof = 1 - env_.race.chance_of_proof();
    const double need =
        std::max((1 - promise) * no_proof * no_proof, std::pow(env_.race.lateness(), 2));
    return {
        .budget_share = tuning_.budget_share,
        .priority = std::max(tuning_.priority * promise, tuning_.priority_without_proof * need)};
  }

  Work advance(Work budget) override {
    Work work = 0;
    const Incidence* const root = env_.root.load(work);
    if (root == nullptr) return work;
    const bool is_shared = spent_ >= env_.tuning<ThreadTuning>().before_starting;
    while (improvers_.size() < (is_shared ? env_.threads() : 1))
      improvers_.emplace_back(env_, *root, improvers_.size());
    work += Context::in_parallel(improvers_.size(), [&](std::size_t thread) {
      Work done = 0;
      do {
        done += improvers_[thread].advance(budget - done);
      } while (done < budget && !env_.should_pause());
      return done;
    });
    spent_ += work;
    return work;
  }

 private:
  EngineContext env_;
  const LnsTuning& tuning_;
  /// By thread.
  std::deque<Improver> improvers_;
  Work spent_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_lns(const EngineContext& env) {
  if (env.question.memo == Memo::never) return nullptr;
  return std::make_unique<Lns>(env);
}

}  // namespace dlx::detail
