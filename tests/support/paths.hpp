#pragma once

#include "solver/engines.hpp"
#include "solver/queries.hpp"

#include <mutex>
#include <set>
#include <string>

namespace dlx::test {

/// Notes which paths the library takes, so that a test of one can show that it ran.
class Paths {
 public:
  detail::Setup setup(const Problem& problem, const detail::Tuning& tuning = {}) {
    return {problem, tuning, [this](std::string_view path) {
              const std::scoped_lock lock(mutex_);
              if (!seen_.contains(path)) seen_.emplace(path);
            }};
  }

  /// Those of `paths` that have not run.
  [[nodiscard]] std::string missing(std::initializer_list<std::string_view> paths) const {
    std::string names;
    for (const std::string_view path : paths) {
      if (!seen_.contains(path)) names.append(path).append("; ");
    }
    return names;
  }

 private:
  std::mutex mutex_;
  std::set<std::string, std::less<>> seen_;
};

/// A context, for a test of something below the scheduler.
struct Run {
  Settings settings{};
  detail::Tuning tuning{};
  detail::Trace trace{};
  detail::Context context{settings, tuning, trace};
};

/// `tuning` with just these rows of the table of engines.
detail::Tuning only(std::initializer_list<std::string_view> names, detail::Tuning tuning = {});

/// Makes every hand-over happen on tiny problems. The seed decides which engines get ahead.
detail::Tuning eager_tuning(std::uint64_t seed);

}  // namespace dlx::test
