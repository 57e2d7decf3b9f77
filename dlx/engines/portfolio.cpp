#include "engines/portfolio.hpp"

#include "core/question/tuning.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

class Portfolio : public Engine {
 public:
  Portfolio(const EngineContext& env, MakeWorker make_worker)
      : env_(env), make_worker_(std::move(make_worker)) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_ || !env_.findings.wants_offers()) return {TurnRequest::State::retired};
    return {.set_up = workers_.empty() ? env_.root.work_to_load() : 0,
            .budget_share = budget_for_first_cover(env_, spent_),
            .priority = workers_.empty() ? 1 : workers_.front()->priority()};
  }

  Work advance(Work budget) override {
    Work work = 0;
    const Incidence* const root = env_.root.load(work);
    if (root == nullptr) return work;
    const bool is_shared = spent_ >= env_.tuning<ThreadTuning>().before_starting;
    workers_.resize(is_shared ? env_.threads() : 1);
    work += Context::in_parallel(workers_.size(), [&](std::size_t thread) {
      Work done = 0;
      try {
        if (!workers_[thread]) workers_[thread] = make_worker_(*root, thread);
        run(*workers_[thread], budget, done);
      } catch (const MemoryBudget::Exhausted&) {
        has_ended_ = true;
      } catch (const std::bad_alloc&) {  // Backtracking needs less, and may yet get through.
        has_ended_ = true;
      }
      return done;
    });
    spent_ += work;
    return work;
  }

 private:
  void run(PortfolioWorker& worker, Work budget, Work& done) {
    do {
      const Tally step = worker.advance(env_.context.nodes_allowed(),
                                        std::min(env_.tuning<ThreadTuning>().slice, budget - done));
      env_.context.add_nodes(step.nodes);
      done += step.work;
      if (worker.has_ended()) has_ended_ = true;
    } while (done < budget && !has_ended_ && !env_.should_pause());
  }

  EngineContext env_;
  MakeWorker make_worker_;
  std::vector<std::unique_ptr<PortfolioWorker>> workers_;
  std::atomic<bool> has_ended_ = false;
  Work spent_ = 0;
};

}  // namespace

void PortfolioWorker::offer(std::span<const OptionId> cover) {
  // A cover of the whole may be in another part.
  has_ended_ = env_.question.part || !env_.findings.offer(cover) || !env_.findings.wants_offers();
}

void PortfolioWorker::conclude(std::uint64_t covers) {
  env_.findings.settle_count(covers);
  has_ended_ = true;
}

std::unique_ptr<Engine> make_portfolio(const EngineContext& env, MakeWorker make_worker) {
  if (!env.question.takes_shortcuts()) return nullptr;
  return std::make_unique<Portfolio>(env, std::move(make_worker));
}

double budget_for_first_cover(const EngineContext& env, Work spent) {
  const Question& question = env.question;
  const auto& tuning = env.tuning<CommonTuning>();
  if (env.wants_few()) return TurnRequest::no_limit;
  if (question.kind != Question::Kind::best)
    return env.findings.search_keeps_up() ? 0 : tuning.budget_for_first_cover;
  const bool any_cover_will_do = question.objective->floor() == question.objective->ceiling();
  const bool is_its_time = spent < tuning.try_before_ranking || spent > tuning.end_of_lull;
  return any_cover_will_do || is_its_time ? TurnRequest::no_limit : 0;
}

}  // namespace dlx::detail
