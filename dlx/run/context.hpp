#pragma once

#include "run/memory_budget.hpp"
#include "run/tuning.hpp"

#include <dlx/result.hpp>
#include <dlx/watchdog.hpp>

#include <atomic>
#include <cassert>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <string_view>

namespace dlx::detail {

/// Unwinds a step that cannot pause. The run is over by then, so nothing is resumed after it.
struct Stopped : std::exception {};

/// Lets a test see which paths ran. It may be called from any thread.
using Trace = std::function<void(std::string_view path)>;

/// What all the engines and threads of one run share: limits, memory, progress and statistics.
class Context {
 public:
  /// The first three must outlive it.
  Context(const Settings& settings, const Tuning& tuning, const Trace& trace,
          std::optional<std::uint64_t> memory_limit = std::nullopt);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  template <class Values>
  [[nodiscard]] const Values& tuning() const {
    return tuning_.get<Values>();
  }
  [[nodiscard]] unsigned threads() const { return is_watched() ? 1 : settings_.threads; }
  MemoryBudget& memory() { return memory_; }

  [[nodiscard]] bool is_watched() const { return static_cast<bool>(settings_.on_step); }
  /// The depth that it is given counts the forced options too.
  void show(SearchStep step);
  void note(std::string_view path) const {
    if (trace_) trace_(path);
  }

  void add_nodes(std::uint64_t nodes) { nodes_ += nodes; }
  /// Until the node limit, and at least 1, so that reruns of a checkpoint get through.
  [[nodiscard]] std::uint64_t nodes_allowed() const {
    return watchdog_.allowance(nodes_, unlimited);
  }

  /// Whether any limit is reached. Once true, it stays so. It also reports progress if that is due.
  bool should_stop();
  /// The same for the time limit and the interrupt alone, which hold within a node too.
  bool is_out_of_time();
  /// The same without progress, and so cheap enough for every cover.
  bool is_out_of_time_quickly() {
    if (const StopReason reason = watchdog_.stop_reason(std::nullopt); reason != StopReason::none)
      stop(reason);
    return has_stopped();
  }
  void stop(StopReason reason);
  [[nodiscard]] bool has_stopped() const { return reason_ != StopReason::none; }

  /// The share of the work that the next report gives as done.
  void set_fraction(double fraction) { fraction_ = fraction; }

  /// Calls the user's code, which returns whether to go on. If it throws, the run stops, and
  /// `finish` passes the exception on: no engine can take it for its own.
  template <class Callback>
  bool call_user(Callback callback) {
    try {
      return callback();
    } catch (...) {
      fail(std::current_exception());
      return false;
    }
  }

  /// Calls `act`, and tells whether `Stopped` or a lack of memory cut it short.
  template <class Act>
  Status until_stopped(Act act) {
    try {
      act();
      return Status::complete;
    } catch (const Stopped&) {
      assert(has_stopped());
    } catch (const std::bad_alloc&) {
      stop(StopReason::memory);
    }
    return Status::stopped;
  }

  /// Calls `act` with each number below `count`, side by side as far as the system gives threads.
  /// Returns the most work that any call did.
  static Work in_parallel(std::size_t count, const std::function<Work(std::size_t)>& act);

  /// For progress, statistics and checkpoints. No search may steer by it.
  [[nodiscard]] double seconds() const { return watchdog_.seconds(); }
  /// The statistics of a run that ends with `status`.
  Statistics finish(Status status);

 private:
  bool heed(StopReason reason);
  void fail(std::exception_ptr failure);

  const Settings& settings_;
  const Tuning& tuning_;
  const Trace& trace_;
  Watchdog watchdog_;
  MemoryBudget memory_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<StopReason> reason_ = StopReason::none;
  std::atomic<double> fraction_ = 0;
  std::mutex reporting_;

  std::mutex mutex_;  // Guards the rest.
  std::exception_ptr failure_;
};

/// Keeps a long loop within the limits. A short one never looks, so small problems always get set
/// up.
class Ticker {
 public:
  explicit Ticker(Context& context) : context_(context) {}

  /// A step is a visit to an item or a use. Throws `Stopped`.
  void operator()(std::size_t steps = 1) {
    if ((steps_ += steps) < steps_between_looks) return;
    steps_ = 0;
    if (context_.is_out_of_time()) throw Stopped();
  }

 private:
  static constexpr std::size_t steps_between_looks = 1 << 15;

  Context& context_;
  std::size_t steps_ = 0;
};

}  // namespace dlx::detail
