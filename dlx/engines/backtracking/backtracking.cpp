#include "engines/backtracking/backtracking.hpp"

#include "engines/backtracking/tuning.hpp"
#include "engines/backtracking/worker.hpp"
#include "engines/pace.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

class Backtracking : public Engine {
  using Kind = Question::Kind;

 public:
  explicit Backtracking(const EngineContext& env)
      : env_(env),
        question_(env.question),
        pool_(env.context, env.threads(),
              question_.saved ? question_.saved->open : question_.tasks(),
              [this](unsigned /*thread*/) {
                return std::make_unique<BacktrackingWorker>(env_, counted_);
              }),
        tree_pace_(pool_.share_left().whole) {}

  [[nodiscard]] TurnRequest request() const override {
    if (pool_.is_done() && has_begun_) return {TurnRequest::State::retired};
    if (question_.kind == Kind::sample && env_.findings.has_cover())
      return {TurnRequest::State::retired};
    if (question_.memo == Memo::always) return {TurnRequest::State::reserve};
    if (!has_begun_) return {.set_up = opening()};
    if (env_.wants_few()) return {.budget_share = TurnRequest::no_limit};
    const double forecast = std::min(tree_pace_.forecast(), limit_pace_.forecast());
    // Covers that it meets are progress too, where they are shown, saved or counted to a limit.
    if (question_.kind == Kind::list || (question_.kind == Kind::count && question_.limit))
      return {.forecast = forecast, .budget_share = TurnRequest::no_limit};
    return {.forecast = forecast,
            .budget_share = question_.saved ? TurnRequest::no_limit : 0,
            .priority = env_.tuning<BacktrackingTuning>().priority_with_checkpoint};
  }

  Work advance(Work budget) override {
    Work work = pool_.advance(budget);
    while (!has_begun_ && is_in_first_dive()) work += pool_.advance(1 + work / 4);
    has_begun_ = true;
    if (pool_.is_done()) {
      env_.findings.settle_visited(with_saved(pool_.covers()));
    } else if (!env_.findings.is_answered()) {
      const Share left = pool_.share_left();
      tree_pace_.record(work, left.whole, left.innermost);
      if (question_.kind == Kind::count) tell_count(work);
      if (question_.kind == Kind::best) env_.findings.raise_count(pool_.covers());
    }
    return work;
  }

  [[nodiscard]] std::optional<Snapshot> snapshot() const override {
    return Snapshot{with_saved(pool_.covers()), pool_.open_tasks()};
  }

 private:
  [[nodiscard]] Work opening() const {
    const auto& tuning = env_.tuning<BacktrackingTuning>();
    const Work least = tuning.opening_a_use * question_.problem.use_count();
    return env_.wants_few() || question_.kind == Kind::best
               ? least
               : std::max(least, tuning.opening_of_count);
  }

  [[nodiscard]] bool is_in_first_dive() const {
    return counted_ == 0 && !env_.findings.has_cover() && !pool_.is_done() &&
           !env_.should_pause() &&
           pool_.nodes() <
               env_.tuning<BacktrackingTuning>().opening_nodes_an_item * items_of_dive();
  }

  /// Secondary items make no dive deeper, but may well outnumber the others, as in a coloring.
  [[nodiscard]] std::uint64_t items_of_dive() const {
    const Problem& problem = question_.problem;
    std::uint64_t depth = 0;
    for (ItemId item = 0; item < problem.item_count() && depth < problem.item_count(); ++item)
      depth += problem.is_primary(item) ? 1 + problem.multiplicity(item).least : 0;
    return std::min<std::uint64_t>(depth, problem.item_count());
  }

  [[nodiscard]] BigCount with_saved(std::uint64_t covers) const {
    return question_.saved ? question_.saved->covers + covers : covers;
  }

  void tell_count(Work work) {
    env_.findings.note_met_in_turn(counted_);
    env_.findings.raise_count(with_saved(counted_));
    if (question_.limit)
      limit_pace_.record(work,
                         1 - static_cast<double>(counted_) / static_cast<double>(*question_.limit));
  }

  EngineContext env_;
  const Question& question_;
  std::atomic<std::uint64_t> counted_ = 0;
  Pool pool_;
  bool has_begun_ = false;
  /// Toward the end of the tree, and toward a count's limit.
  Pace tree_pace_;
  Pace limit_pace_;
};

}  // namespace

std::unique_ptr<Engine> make_backtracking(const EngineContext& env) {
  return std::make_unique<Backtracking>(env);
}

}  // namespace dlx::detail
