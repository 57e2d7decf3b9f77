#include "cli/signals.hpp"

#include <csignal>

namespace dlx::cli {
namespace {

std::atomic<bool> flag = false;
static_assert(std::atomic<bool>::is_always_lock_free,
              "a signal handler may use only such an atomic");

}  // namespace

void catch_signals() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { flag = true; };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  // A limit on file size then fails a write, as a full disk does.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

const std::atomic<bool>& interrupted() { return flag; }

}  // namespace dlx::cli
