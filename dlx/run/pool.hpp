#pragma once

#include "model/task.hpp"

#include <dlx/big_count.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace dlx::detail {

/// One thread's way of doing tasks. It is run in slices of about a millisecond.
class Worker {
 public:
  enum class Stage {
    paused,
    task_done,
    run_done,  ///< The whole run has its answer.
  };

  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  virtual ~Worker() = default;

  /// Drops any task under way. `task` has no open step.
  virtual void start(const Task& task) = 0;
  virtual Stage advance(std::uint64_t nodes) = 0;
  /// What is left of the task while paused.
  [[nodiscard]] virtual Task remainder() const = 0;

  /// Totals over all its tasks. The covers include none of the remainder's.
  [[nodiscard]] virtual std::uint64_t nodes() const = 0;
  [[nodiscard]] virtual BigCount covers() const { return {}; }
};

/// A consistent view of a run: the covers counted, and tasks that hold exactly the others.
struct Snapshot {
  BigCount covers;
  std::vector<Task> open;
};

struct Job {
  std::vector<Task> tasks;
  /// Is called once on each thread, with that thread's number. Thread 0 is the caller's.
  std::function<std::unique_ptr<Worker>(unsigned thread)> make_worker;
  std::function<void(const Snapshot&)> on_snapshot{};
  double seconds_between_snapshots = 0;
};

/// Does the tasks on up to `settings.threads` threads, which share work as they run out of it.
/// The status is `limit_reached` if a worker ended the run. A worker's exception is passed on.
Result<Snapshot> run(Job job, const Settings& settings);

}  // namespace dlx::detail
