#pragma once

#include "model/task.hpp"
#include "run/context.hpp"

#include <dlx/threads.hpp>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace dlx::detail {

/// One thread's way of doing tasks. Pauses must not change its course.
class Worker {
 public:
  enum class Stage {
    paused,
    task_done,
    yielded,  ///< It is paused, and ends the turn of all threads.
    halted,   ///< The same, at a point where it has no remainder to give.
  };

  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  virtual ~Worker() = default;

  /// Drops any task under way. `task` has no fork, unless the worker takes them.
  virtual void start(const Task& task) = 0;
  [[nodiscard]] virtual bool takes_forks() const { return false; }
  /// Goes on until it has done as many more nodes or as much more work, or the task.
  virtual Stage advance(std::uint64_t nodes, Work work) = 0;
  /// What is left of the task while paused.
  [[nodiscard]] virtual Task remainder() const = 0;
  /// Over all its tasks. The covers include none of the remainder's.
  [[nodiscard]] virtual Tally done() const = 0;
};

/// Does tasks in turns, on threads that share work as they run out.
class Pool {
 public:
  /// Is called at most once for each thread, with its number. Thread 0 is the caller's.
  using MakeWorker = std::function<std::unique_ptr<Worker>(unsigned thread)>;

  Pool(Context& context, unsigned threads, const std::vector<Task>& tasks, MakeWorker make_worker);

  /// Runs until some thread has done `budget`, and returns the most that any did. Lack of memory
  /// stops the run, and a worker's other exceptions are passed on.
  Work advance(Work budget);

  // These are for between turns.
  void widen(unsigned threads) { seats_.resize(std::max<std::size_t>(seats_.size(), threads)); }
  [[nodiscard]] bool is_done() const { return queue_.empty() && busy_ == 0; }
  [[nodiscard]] std::uint64_t nodes() const;
  [[nodiscard]] std::uint64_t covers() const;
  /// Its innermost part is that of the nodes at hand.
  [[nodiscard]] Share share_left() const;
  /// They hold exactly the covers that `covers` does not count.
  [[nodiscard]] std::vector<Task> open_tasks() const;

 private:
  /// With the queue, what the seats last made known always accounts for all the work.
  struct Seat {
    std::unique_ptr<Worker> worker;
    std::uint64_t covers = 0;
    std::optional<Task> task;
  };
  using Lock = std::unique_lock<std::mutex>;

  void serve(unsigned thread);
  bool take(Seat& seat, bool gave_way);
  bool work(Seat& seat, Work& spent);
  bool give_way(Seat& seat);
  void start_helpers();
  void end_turn();

  Context& context_;
  MakeWorker make_worker_;
  Work budget_ = 0;

  std::mutex mutex_;  // Guards everything below, except that a worker is its own thread's.
  std::condition_variable work_or_end_;
  std::deque<Task> queue_;
  std::vector<Seat> seats_;
  unsigned busy_ = 0;
  unsigned waiting_ = 0;
  bool ending_ = false;
  /// The most work of any thread in this turn, and that of the turns before.
  Work span_ = 0;
  Work earlier_ = 0;
  bool has_helpers_ = false;
  std::exception_ptr failure_;
  Threads helpers_;
};

}  // namespace dlx::detail
