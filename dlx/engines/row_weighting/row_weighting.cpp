#include "engines/row_weighting/row_weighting.hpp"

#include "engines/row_weighting/walk.hpp"

#include <atomic>
#include <deque>

namespace dlx::detail {
namespace row_weighting {
namespace {

class RowWeighting : public Engine {
 public:
  explicit RowWeighting(const EngineContext& env)
      : env_(env), tuning_(env.tuning<RowWeightingTuning>()) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_) return {TurnRequest::State::retired};
    const bool is_stalled = static_cast<double>(spent_) >
                            tuning_.patience * static_cast<double>(last_success_ + tuning_.wait);
    const double no_proof = 1 - env_.race.chance_of_proof();
    return {.set_up = covering_ ? 0 : tuning_.wait + env_.root.work_to_load(),
            .budget_share = 1,
            .priority = is_stalled ? tuning_.priority_when_stalled +
                                         tuning_.priority_without_proof * no_proof * no_proof
                                   : tuning_.priority};
  }

  Work advance(Work budget) override {
    Work work = 0;
    const Incidence* const root = env_.root.load(work);
    if (!covering_ && root != nullptr)
      covering_ = Covering::of(*root, *env_.question.objective, tuning_.spare_columns);
    has_ended_ = !covering_;
    if (!covering_) return work;
    if (walks_.empty()) work += 30 * root->entry_count();
    while (walks_.size() < env_.threads()) walks_.emplace_back(*covering_, tuning_, walks_.size());
    work += Context::in_parallel(
        walks_.size(), [&](std::size_t thread) { return search(*root, walks_[thread], budget); });
    spent_ += work;
    return work;
  }

 private:
  /// A slice is long enough that offering its best cover costs little.
  Work search(const Incidence& root, Walk& walk, Work budget) {
    const Work slice = env_.tuning<ThreadTuning>().slice + 20 * Work{root.column_count()};
    Work work = 0;
    do {
      const auto [work_before, steps_before] = std::pair(walk.work, walk.steps);
      if (const std::vector<bool>* const choice = walk.advance(env_.findings.limit(), slice)) {
        env_.context.note("cover by row weighting");
        env_.findings.offer(root.cover(covering_.value().taken(*choice)));
        last_success_ = spent_ + work + slice;
        work += 10 * Work{root.column_count()};
      }
      env_.context.add_nodes(walk.steps - steps_before);
      work += walk.work - work_before + 100;
    } while (work < budget && !env_.should_pause());
    return work;
  }

  EngineContext env_;
  const RowWeightingTuning& tuning_;
  std::optional<Covering> covering_;
  /// By thread.
  std::deque<Walk> walks_;
  Work spent_ = 0;
  std::atomic<Work> last_success_ = 0;
  bool has_ended_ = false;
};

}  // namespace
}  // namespace row_weighting

std::unique_ptr<Engine> make_row_weighting(const EngineContext& env) {
  if (env.question.memo == Memo::never) return nullptr;
  return std::make_unique<row_weighting::RowWeighting>(env);
}

}  // namespace dlx::detail
