#pragma once

#include <cstdint>
#include <string_view>

namespace dlx {

enum class Status {
  complete,       ///< The value is the answer.
  limit_reached,  ///< The caller had seen enough covers; there may be more.
  stopped,        ///< A time, node or memory limit or an interrupt came first.
};

constexpr std::string_view to_string(Status status) {
  if (status == Status::complete) return "complete";
  return status == Status::limit_reached ? "limit_reached" : "stopped";
}

struct Statistics {
  std::uint64_t nodes = 0;
  double seconds = 0;
  /// Whether covers were counted by merging equal subproblems rather than by visiting them all.
  bool memoized = false;
};

/// What every search returns. Unless the status is `complete`, the value is what was found so far.
template <class Value>
struct Result {
  Value value{};
  Status status = Status::complete;
  Statistics statistics{};
};

}  // namespace dlx
