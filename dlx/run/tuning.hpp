#pragma once

#include "run/work.hpp"

#include <any>
#include <cstddef>
#include <list>

namespace dlx::detail {

/// The values that steer a run. No count or cost depends on any. Each engine declares its own in a
/// struct with defaults, in its `tuning.hpp`. Tests lower them, so that tiny problems take the
/// paths of large ones.
class Tuning {
 public:
  template <class Values>
  [[nodiscard]] const Values& get() const {
    for (const std::any& each : changed_) {
      if (const auto* values = std::any_cast<Values>(&each)) return *values;
    }
    static const Values defaults{};
    return defaults;
  }

  template <class Values>
  Values& change() {
    return std::any_cast<Values&>(changed_.emplace_front(get<Values>()));
  }

 private:
  /// The latest change comes first.
  std::list<std::any> changed_;
};

struct ThreadTuning {
  /// A thread looks at the limits, and at whether another is idle, this often.
  Work slice = 500'000;
  /// Most small searches are over sooner, and starting a thread takes a tenth as long.
  Work before_starting = 1'000'000;
  /// Each branch split off a task loads the problem anew, so a task with more is searched whole.
  std::size_t most_forks_to_split = 64;
};

}  // namespace dlx::detail
