#pragma once

#include <atomic>

namespace dlx::cli {

/// From now on, SIGINT and SIGTERM set `interrupted` and leave the program to stop in good order.
/// Another, a second or more later, ends it at once.
void catch_signals();
const std::atomic<bool>& interrupted();

}  // namespace dlx::cli
