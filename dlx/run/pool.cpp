#include "run/pool.hpp"

#include <dlx/threads.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <utility>

namespace dlx::detail {
namespace {

/// Also how long a run stays on one thread, since most small ones are over by then.
constexpr double seconds_a_slice = 0.001;

/// A number of nodes that takes about a slice, whatever a node costs.
class SliceSize {
 public:
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  void adjust(double seconds_taken) {
    if (seconds_taken < seconds_a_slice / 2 && nodes_ < (1U << 20)) nodes_ *= 2;
    if (seconds_taken > seconds_a_slice * 2 && nodes_ > 1) nodes_ /= 2;
  }

 private:
  std::uint64_t nodes_ = 16;
};

class Pool {
 public:
  Pool(Job job, const Settings& settings)
      : job_(std::move(job)), watchdog_(settings), threads_(settings.threads) {
    for (Task& task : job_.tasks) {
      first_share_ += share(task);
      queue_.push_back(std::move(task));
    }
    seats_.resize(1);
  }

  Result<Snapshot> run() {
    serve(0);
    helpers_.join();
    if (failure_) std::rethrow_exception(failure_);
    Result<Snapshot> result{snapshot(), Status::complete, {nodes_, watchdog_.seconds()}};
    if (!result.value.open.empty()) result.status = Status::stopped;
    if (answered_) result.status = Status::limit_reached;
    return result;
  }

 private:
  /// What a thread last made known. With the queue, the seats always account for all the work.
  struct Seat {
    BigCount covers;
    std::optional<Task> task;
  };
  using Lock = std::unique_lock<std::mutex>;

  void serve(unsigned thread) {
    try {
      const auto worker = job_.make_worker(thread);
      SliceSize slice;
      bool gave_way = false;
      while (const auto task = take(thread, gave_way)) {
        worker->start(*task);
        gave_way = work(thread, *worker, slice);
      }
    } catch (...) {
      const Lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      end();
    }
  }

  /// A thread that gave way goes on where it was; any other takes the largest task in reach.
  std::optional<Task> take(unsigned thread, bool gave_way) {
    Lock lock(mutex_);
    if (queue_.empty() && busy_ == 0) end();
    ++waiting_;
    work_or_end_.wait(lock, [this] { return ending_ || !queue_.empty(); });
    --waiting_;
    if (ending_) return std::nullopt;
    auto task = gave_way || threads_ == 1 ? split_off_next(queue_.front())
                                          : split_off_largest(queue_.front());
    if (!task) {
      task = std::move(queue_.front());
      queue_.pop_front();
    }
    ++busy_;
    return seats_[thread].task = task;
  }

  /// Returns whether the task was put back for others to share.
  bool work(unsigned thread, Worker& worker, SliceSize& slice) {
    double published = watchdog_.seconds();
    while (true) {
      const double began = watchdog_.seconds();
      const std::uint64_t before = worker.nodes();
      const Worker::Stage stage = worker.advance(watchdog_.allowance(nodes_, slice.nodes()));
      const std::uint64_t nodes = nodes_ += worker.nodes() - before;
      const double now = watchdog_.seconds();

      Lock lock(mutex_);
      if (stage == Worker::Stage::run_done) answered_ = true;
      if (answered_ || watchdog_.should_stop(nodes)) end();
      if (thread == 0 && now > seconds_a_slice && !ending_) start_helpers();
      const bool paused = stage == Worker::Stage::paused;
      const bool wanted = waiting_ > 0 && queue_.empty();
      if (paused) slice.adjust(now - began);
      if (!paused || ending_ || wanted || now - published > Watchdog::seconds_between_reports / 2) {
        seats_[thread] = {worker.covers(),
                          paused ? std::optional(worker.remainder()) : std::nullopt};
        published = now;
      }
      const bool gives_way = paused && wanted && put_back(seats_[thread]);
      const bool leaves = !paused || ending_ || gives_way;
      if (leaves) --busy_;
      report(lock, now);
      if (leaves) return gives_way;
    }
  }

  bool put_back(Seat& seat) {
    if (std::ranges::count(*seat.task, Step::Kind::open, &Step::kind) == 0) return false;
    queue_.push_back(*std::exchange(seat.task, std::nullopt));
    work_or_end_.notify_all();
    return true;
  }

  void start_helpers() {
    if (seats_.size() == threads_) return;
    seats_.resize(threads_);
    for (unsigned thread = 1;
         thread < threads_ && helpers_.start([this, thread] { serve(thread); });)
      ++thread;
  }

  void end() {
    ending_ = true;
    work_or_end_.notify_all();
  }

  /// Makes the callbacks that are due. They may be slow, so the other threads are let go on.
  void report(Lock& lock, double now) {
    const double interval = job_.on_snapshot ? std::min(job_.seconds_between_snapshots,
                                                        Watchdog::seconds_between_reports)
                                             : Watchdog::seconds_between_reports;
    if (reporting_ || ending_ || now < reported_ + interval) return;
    reporting_ = true;
    const Snapshot view = snapshot();
    lock.unlock();
    double share_left = 0;
    for (const Task& task : view.open) share_left += share(task);
    watchdog_.report(first_share_ > 0 ? 1 - share_left / first_share_ : 0, nodes_);
    if (job_.on_snapshot && now >= saved_ + job_.seconds_between_snapshots) {
      job_.on_snapshot(view);
      saved_ = watchdog_.seconds();
    }
    lock.lock();
    reported_ = now;
    reporting_ = false;
  }

  [[nodiscard]] Snapshot snapshot() const {
    Snapshot view;
    for (const Seat& seat : seats_) {
      view.covers += seat.covers;
      if (seat.task) view.open.push_back(*seat.task);
    }
    view.open.insert(view.open.end(), queue_.begin(), queue_.end());
    return view;
  }

  Job job_;
  Watchdog watchdog_;
  unsigned threads_;
  double first_share_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;

  std::mutex mutex_;  // Guards everything below.
  std::condition_variable work_or_end_;
  std::deque<Task> queue_;
  std::vector<Seat> seats_;
  unsigned busy_ = 0;
  unsigned waiting_ = 0;
  bool ending_ = false;
  bool answered_ = false;
  bool reporting_ = false;
  double reported_ = 0;
  double saved_ = 0;
  std::exception_ptr failure_;
  Threads helpers_;
};

}  // namespace

Result<Snapshot> run(Job job, const Settings& settings) {
  return Pool(std::move(job), settings).run();
}

}  // namespace dlx::detail
