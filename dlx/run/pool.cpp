#include "run/pool.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace dlx::detail {

Pool::Pool(Context& context, unsigned threads, const std::vector<Task>& tasks,
           MakeWorker make_worker)
    : context_(context),
      make_worker_(std::move(make_worker)),
      queue_(tasks.begin(), tasks.end()),
      seats_(threads) {}

Work Pool::advance(Work budget) {
  budget_ = budget;
  ending_ = has_helpers_ = false;
  if (const Lock lock(mutex_); earlier_ > 0) start_helpers();
  serve(0);
  helpers_.join();
  if (failure_) std::rethrow_exception(failure_);
  assert(std::cmp_equal(busy_, std::ranges::count_if(seats_, [](const Seat& seat) {
                          return seat.task.has_value();
                        })));
  earlier_ += span_;
  return std::exchange(span_, 0);
}

void Pool::serve(unsigned thread) {
  Seat& seat = seats_[thread];
  try {
    context_.until_stopped([&] {
      if (!seat.worker) seat.worker = make_worker_(thread);
      Work spent = 0;
      for (bool gave_way = false; take(seat, gave_way);) gave_way = work(seat, spent);
    });
  } catch (...) {
    const Lock lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
  }
  const Lock lock(mutex_);
  end_turn();
}

/// A thread that gave way goes on where it was; any other takes the largest task in reach.
bool Pool::take(Seat& seat, bool gave_way) {
  Lock lock(mutex_);
  if (seat.task) return !ending_;
  if (is_done()) return false;
  ++waiting_;
  work_or_end_.wait(lock, [this] { return ending_ || !queue_.empty(); });
  --waiting_;
  if (ending_) return false;
  Task& front = queue_.front();
  if (!gave_way && has_helpers_) {
    seat.task = split_off_largest(front);
  } else if (!seat.worker->takes_forks() ||
             fork_count(front) <= context_.tuning<ThreadTuning>().most_forks_to_split) {
    seat.task = split_off_next(front);
  }
  if (!seat.task) {
    seat.task = std::move(front);
    queue_.pop_front();
  }
  ++busy_;
  lock.unlock();
  seat.worker->start(*seat.task);
  return true;
}

/// Returns whether the task was put back for others to share.
bool Pool::work(Seat& seat, Work& spent) {
  Worker& worker = *seat.worker;
  // The first slice may be all loading, so it takes as much again to have gained anything.
  for (Work worth_sharing = unlimited;;) {
    const Tally before = worker.done();
    const Work slice =
        std::min(context_.tuning<ThreadTuning>().slice, budget_ - std::min(spent, budget_ - 1));
    const Worker::Stage stage = worker.advance(context_.nodes_allowed(), slice);
    const Tally done = worker.done() - before;
    spent += done.work;
    worth_sharing = std::min(worth_sharing, spent + (done.work > 2 * slice ? done.work : 0));
    context_.add_nodes(done.nodes);
    const bool should_stop = context_.should_stop();

    const Lock lock(mutex_);
    span_ = std::max(span_, spent);
    if (should_stop || spent >= budget_ || stage >= Worker::Stage::yielded) end_turn();
    if (stage == Worker::Stage::halted) return false;
    if (!ending_) start_helpers();
    const bool is_wanted = waiting_ > 0 && queue_.empty() && spent >= worth_sharing;
    if (stage == Worker::Stage::paused && !ending_ && !is_wanted) continue;
    seat.task =
        stage != Worker::Stage::task_done ? std::optional(worker.remainder()) : std::nullopt;
    seat.covers = worker.done().covers;
    if (!seat.task) --busy_;
    if (!seat.task || ending_) return false;
    if (give_way(seat)) return true;
  }
}

bool Pool::give_way(Seat& seat) {
  if (fork_count(*seat.task) == 0) return false;
  context_.note("give way");
  queue_.push_back(*split_off_largest(*seat.task));
  queue_.push_front(std::move(*seat.task));
  seat.task.reset();
  --busy_;
  work_or_end_.notify_all();
  return true;
}

/// Only the caller's thread runs until there are helpers.
void Pool::start_helpers() {
  if (has_helpers_ || seats_.size() == 1 ||
      earlier_ + span_ < context_.tuning<ThreadTuning>().before_starting)
    return;
  has_helpers_ = true;
  for (unsigned thread = 1; thread < seats_.size(); ++thread) {
    if (helpers_.start([this, thread] { serve(thread); }) || !seats_[thread].task) continue;
    queue_.push_back(std::move(*seats_[thread].task));
    seats_[thread].task.reset();
    --busy_;
  }
}

void Pool::end_turn() {
  ending_ = true;
  work_or_end_.notify_all();
}

std::uint64_t Pool::nodes() const {
  std::uint64_t total = 0;
  for (const Seat& seat : seats_) total += seat.worker ? seat.worker->done().nodes : 0;
  return total;
}

std::uint64_t Pool::covers() const {
  std::uint64_t total = 0;
  for (const Seat& seat : seats_) total += seat.covers;
  return total;
}

Share Pool::share_left() const {
  Share left;
  for (const Seat& seat : seats_) left += seat.task ? share(*seat.task) : Share{};
  for (const Task& task : queue_) left.whole += share(task).whole;
  return left;
}

std::vector<Task> Pool::open_tasks() const {
  std::vector<Task> open;
  for (const Seat& seat : seats_) {
    if (seat.task) open.push_back(*seat.task);
  }
  open.insert(open.end(), queue_.begin(), queue_.end());
  return open;
}

}  // namespace dlx::detail
