#include "run/control_groups.hpp"

#include <dlx/settings.hpp>
#include <dlx/threads.hpp>

#include <sched.h>

#include <algorithm>
#include <new>
#include <system_error>

namespace dlx {

unsigned usable_cores() {
  unsigned cores = std::thread::hardware_concurrency();
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    cores = static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
  if (cores > 1) cores = std::min(cores, detail::ControlGroups().cores().value_or(cores));
  return std::clamp(cores, 1U, max_threads);
}

Threads::~Threads() {
  for (Helper& helper : helpers_) {
    if (helper.thread.joinable()) helper.thread.join();
  }
}

bool Threads::start(std::function<void()> work) {
  try {
    std::list<Helper> added(1);
    added.front().thread = std::thread([work = std::move(work), &failure = added.front().failure] {
      try {
        work();
      } catch (...) {
        failure = std::current_exception();
      }
    });
    helpers_.splice(helpers_.end(), added);
    return true;
  } catch (const std::system_error&) {
    return false;
  } catch (const std::bad_alloc&) {
    return false;
  }
}

void Threads::join() {
  std::exception_ptr failure;
  for (Helper& helper : helpers_) {
    helper.thread.join();
    if (!failure) failure = helper.failure;
  }
  helpers_.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace dlx
