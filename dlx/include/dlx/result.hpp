#pragma once

#include <cstdint>
#include <optional>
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

enum class StopReason { none, time_limit, node_limit, interrupt, memory };

struct Statistics {
  std::uint64_t nodes = 0;
  double seconds = 0;
  /// Whether covers were counted by merging equal subproblems rather than by visiting them all.
  bool memoized = false;
  /// What came first, if the status is `stopped`.
  StopReason stop_reason = StopReason::none;
  /// The name of the engine that reached the answer, if one did. Later releases may have others.
  std::string_view engine{};
  /// How many covers plain backtracking went through, if it reached the answer by seeing them all.
  std::optional<std::uint64_t> visited{};
  /// For the count of a part: the version of the rule that split the problem.
  std::uint32_t splitter = 1;
};

/// What every search returns. Unless the status is `complete`, the value is what was found so far.
template <class Value>
struct Result {
  Value value{};
  Status status = Status::complete;
  Statistics statistics{};
};

}  // namespace dlx
