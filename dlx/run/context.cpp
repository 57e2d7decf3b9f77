#include "run/context.hpp"

#include <dlx/threads.hpp>

#include <algorithm>
#include <cassert>

namespace dlx::detail {

Context::Context(const Settings& settings, const Tuning& tuning, const Trace& trace,
                 std::optional<std::uint64_t> memory_limit)
    : settings_(settings),
      tuning_(tuning),
      trace_(trace),
      watchdog_(settings),
      memory_(memory_limit) {
  resolve(settings.kernel);
}

void Context::show(SearchStep step) {
  if (failure_) return;
  step.depth -= std::min(step.depth, settings_.force.size());
  call_user([&] {
    settings_.on_step(step);
    return true;
  });
}

bool Context::should_stop() { return heed(watchdog_.stop_reason(nodes_)); }

bool Context::is_out_of_time() { return heed(watchdog_.stop_reason(std::nullopt)); }

bool Context::heed(StopReason reason) {
  if (reason != StopReason::none) stop(reason);
  if (settings_.on_progress && !has_stopped()) {
    if (const std::unique_lock lock(reporting_, std::try_to_lock); lock && !has_stopped()) {
      call_user([this] {
        watchdog_.report(fraction_, nodes_);
        return true;
      });
    }
  }
  return has_stopped();
}

void Context::stop(StopReason reason) {
  StopReason none = StopReason::none;
  reason_.compare_exchange_strong(none, reason);
}

void Context::fail(std::exception_ptr failure) {
  const std::scoped_lock lock(mutex_);
  if (!failure_) failure_ = std::move(failure);
  stop(StopReason::interrupt);
}

Work Context::in_parallel(std::size_t count, const std::function<Work(std::size_t)>& act) {
  if (count == 1) return act(0);
  std::vector<Work> done(count);
  Threads others;
  for (std::size_t number = 1; number < count; ++number) {
    const auto call = [&, number] { done[number] = act(number); };
    if (!others.start(call)) call();
  }
  done[0] = act(0);
  others.join();
  return std::ranges::max(done);
}

Statistics Context::finish(Status status) {
  if (failure_) std::rethrow_exception(failure_);
  assert(status != Status::stopped || has_stopped());
  return {.nodes = nodes_,
          .seconds = seconds(),
          .stop_reason = status == Status::stopped ? reason_.load() : StopReason::none};
}

}  // namespace dlx::detail
