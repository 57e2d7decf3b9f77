#pragma once

#include <atomic>

namespace dlx::cli {

/// From now on, SIGINT and SIGTERM end the program with exit 3. That is right until a search
/// begins, as reading and building a problem cannot pause and have nothing to save.
void catch_signals();
/// From now on they only set `interrupted`, and leave the program to stop in good order. Another, a
/// second or more later, still ends it at once.
void defer_signals();
const std::atomic<bool>& interrupted();

}  // namespace dlx::cli
