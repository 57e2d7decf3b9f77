#include "engines/prices/scouted_worker.hpp"

#include <algorithm>

namespace dlx::detail {

ScoutedWorker::ScoutedWorker(Pass& pass, Gains& gains, std::uint64_t seed, std::uint64_t unit)
    : pass_(pass),
      gains_(gains),
      seed_(seed),
      unit_(unit),
      steady_(pass, gains, std::nullopt),
      turn_ends_(2 * unit) {}

Worker::Stage ScoutedWorker::advance(std::uint64_t nodes, Work work) {
  if (searching_->done().nodes >= turn_ends_) change_turns();
  const Stage stage =
      searching_->advance(std::min(nodes, turn_ends_ - searching_->done().nodes), work);
  if (stage == Stage::paused || (stage == Stage::task_done && searching_ == &steady_)) return stage;
  pass_.is_over = true;
  return Stage::halted;
}

void ScoutedWorker::change_turns() {
  const bool scouts = searching_ == &steady_;
  if (!scout_) scout_ = std::make_unique<BoundSearch>(pass_, gains_, seed_);
  searching_ = scouts ? scout_.get() : &steady_;
  const std::uint64_t units = scouts ? 1 : pass_.brief.tuning().prices.steady_turns;
  turn_ends_ = searching_->done().nodes + turns_.length() * units * unit_;
  if (!scouts) return turns_.advance();
  pass_.brief.context.note("priced restart");
  scout_->start(pass_.brief.question.root);
}

}  // namespace dlx::detail
