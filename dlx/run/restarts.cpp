#include "run/restarts.hpp"

#include <algorithm>

namespace dlx::detail {

RestartingWorker::RestartingWorker(std::unique_ptr<Worker> steady, MakeScout make_scout, Task root,
                                   std::uint64_t unit)
    : steady_(std::move(steady)),
      make_scout_(std::move(make_scout)),
      root_(std::move(root)),
      unit_(unit),
      turn_ends_(2 * unit) {}

Worker::Stage RestartingWorker::advance(std::uint64_t nodes) {
  if ((scouting_ ? scout_ : steady_)->nodes() >= turn_ends_) change_turns();
  Worker& worker = scouting_ ? *scout_ : *steady_;
  const Stage stage = worker.advance(std::min(nodes, turn_ends_ - worker.nodes()));
  return scouting_ && stage == Stage::task_done ? Stage::run_done : stage;
}

void RestartingWorker::change_turns() {
  scouting_ = !scouting_;
  if (scouting_) {
    if (!scout_) scout_ = make_scout_();
    scout_->start(root_);
    turn_ends_ = scout_->nodes() + units_ * unit_;
    return;
  }
  turn_ends_ = steady_->nodes() + units_ * unit_;
  const bool ends_run = (run_ & (0 - run_)) == units_;
  run_ += ends_run ? 1 : 0;
  units_ = ends_run ? 1 : 2 * units_;
}

}  // namespace dlx::detail
