#include "engines/consistency/consistency.hpp"

#include "engines/consistency/consistent_search.hpp"
#include "engines/consistency/tuning.hpp"
#include "engines/pace.hpp"
#include "engines/portfolio.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

class Consistency : public Engine {
  using Kind = Question::Kind;

 public:
  explicit Consistency(const EngineContext& env)
      : env_(env), tuning_(env.tuning<ConsistencyTuning>()) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_ || (is_list() && !env_.findings.wants_offers()))
      return {TurnRequest::State::retired};
    const Question& question = env_.question;
    const bool wants_few = env_.wants_few();
    const auto state = may_end_soon() ? TurnRequest::State::urgent : TurnRequest::State::ready;
    if (searched_ > 0 && !wants_few) return {.state = state, .forecast = pace_.forecast()};
    const bool seeks_first = question.kind == Kind::best && !env_.findings.has_cover();
    return {.state = state,
            .set_up = probing_ ? 0 : 2 * env_.root.work_to_load(),
            .budget_share = seeks_first                   ? tuning_.budget_share_in_ranking
                            : question.kind == Kind::best ? 0
                                                          : budget_for_first_cover(env_, spent_),
            .priority = priority()};
  }

  Work advance(Work budget) override {
    if (spent_ == 0) went_first_ = may_end_soon();
    const Work work = pool_ ? search(budget) : probe(budget);
    spent_ += work;
    return work;
  }

 private:
  [[nodiscard]] bool is_list() const { return env_.question.kind == Kind::list; }

  [[nodiscard]] double nearness() const {
    return static_cast<double>(spent_) / (pace_.forecast() + 1);
  }

  [[nodiscard]] double priority() const {
    if (!probing_ || probing_->done().nodes <= tuning_.probes_to_judge) return 1;
    if (searched_ == 0) return tuning_.priority_of_probing;
    return std::clamp(tuning_.priority_a_nearness * nearness(), tuning_.least_priority,
                      tuning_.most_priority);
  }

  /// Probing alone settles many a small problem, before the others would have set themselves up. If
  /// many covers are wanted, that is likely only where the opening has met none.
  [[nodiscard]] bool may_end_soon() const {
    const Problem& problem = env_.question.problem;
    const bool is_tight = env_.wants_few() || !env_.findings.has_cover();
    return (spent_ == 0 ? is_tight : went_first_) && env_.question.given == nullptr &&
           problem.option_count() <= tuning_.options_to_go_first &&
           spent_ < tuning_.going_first_a_use * problem.use_count() &&
           (2 * searched_ < spent_ + 1 || nearness() >= tuning_.nearness_to_go_first);
  }

  [[nodiscard]] bool suits(const Incidence& root) const {
    Incidence::Index primaries = 0;
    while (root.is_primary(primaries)) ++primaries;
    return primaries <= tuning_.most_items && root.column_count() <= tuning_.most_options;
  }

  Work probe(Work budget) {
    Work loading = 0;
    const Tally before = probing_ ? probing_->done() : Tally{};
    if (!probing_) {
      const Incidence* const root = env_.root.load(loading);
      has_ended_ = root == nullptr || !suits(*root);
      if (has_ended_) return loading;
      probing_.emplace(env_.context, *root);
    }
    while (!probing_->is_done() && !has_ended_) {
      const std::uint64_t probes = probing_->done().nodes;
      probing_->step();
      if (probing_->done().nodes == probes) continue;
      env_.context.add_nodes(1);
      has_ended_ = probes == tuning_.probes_to_judge && probing_->edge() < tuning_.least_edge;
      if (probing_->done().work - before.work >= budget || env_.should_pause()) break;
    }
    if (probing_->is_refuted()) {
      conclude(0);
    } else if (probing_->is_done()) {
      pool_.emplace(env_.context, env_.threads(), std::vector<Task>(1), [this](unsigned) {
        return std::make_unique<ConsistentSearch>(env_.context, probing_.value(),
                                                  std::bind_front(&Consistency::take, this));
      });
    }
    return loading + probing_->done().work - before.work;
  }

  Work search(Work budget) {
    Pool& pool = pool_.value();
    const Work work = pool.advance(budget);
    searched_ += work;
    const Share left = pool.share_left();
    pace_.record(work, left.whole, left.innermost);
    if (pool.is_done() && !has_ended_) conclude(pool.covers());
    return work;
  }

  /// From any thread.
  bool take(const Cover& cover) {
    Findings& findings = env_.findings;
    if (env_.question.kind == Kind::count) {
      findings.raise_count(++covers_);
    } else if (!findings.offer(cover)) {
      has_ended_ = true;
    }
    return !has_ended_ && !findings.is_answered();
  }

  void conclude(std::uint64_t covers) {
    has_ended_ = true;
    env_.findings.settle_visited(covers);
  }

  EngineContext env_;
  const ConsistencyTuning& tuning_;
  std::optional<Probing> probing_;
  std::optional<Pool> pool_;
  Pace pace_;
  std::atomic<std::uint64_t> covers_ = 0;
  std::atomic<bool> has_ended_ = false;
  bool went_first_ = false;
  Work searched_ = 0;
  Work spent_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_consistency(const EngineContext& env) {
  if (!env.question.takes_shortcuts() || env.question.part) return nullptr;
  return std::make_unique<Consistency>(env);
}

}  // namespace dlx::detail
