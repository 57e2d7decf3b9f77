#include "cli/signals.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <string_view>

namespace dlx::cli {
namespace {

std::atomic<bool> flag = false;
std::atomic<bool> is_deferred = false;
/// In milliseconds, or 0.
std::atomic<long> first_signal_at = 0;
static_assert(std::atomic<bool>::is_always_lock_free && std::atomic<long>::is_always_lock_free,
              "a signal handler may use only such atomics");

// Tools such as timeout send one request as several signals, so a repeat counts only after a pause.
void on_signal(int /*signal*/) {
  if (!is_deferred) {
    constexpr std::string_view message =
        "dlx: stopped while reading the input or building the problem\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
    std::_Exit(3);
  }
  constexpr long pause = 1000;
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  const long now = 1000 * time.tv_sec + time.tv_nsec / 1'000'000;
  flag = true;
  long first = 0;
  if (!first_signal_at.compare_exchange_strong(first, now) && now - first >= pause) std::_Exit(3);
}

}  // namespace

void catch_signals() {
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  // A limit on file size then fails a write, as a full disk does.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void defer_signals() { is_deferred = true; }

const std::atomic<bool>& interrupted() { return flag; }

}  // namespace dlx::cli
