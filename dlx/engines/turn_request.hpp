#pragma once

#include "run/work.hpp"

#include <limits>
#include <optional>

namespace dlx::detail {

/// What an engine tells the scheduler before each turn.
struct TurnRequest {
  enum class State {
    ready,
    urgent,   ///< It is ready, and wants the next turns to itself. This must end soon.
    waiting,  ///< It has nothing to do until others have found more.
    reserve,  ///< It runs only when no other is ready.
    retired,  ///< It has nothing more to add, and is destroyed.
  };
  static constexpr double no_limit = std::numeric_limits<double>::infinity();

  State state = State::ready;
  /// The least work that its next turn can use.
  Work set_up = 0;
  /// The work that it needs to reach the answer, if it can tell.
  std::optional<double> forecast{};
  /// How long it is worth trying whatever its forecast: up to this share of the work that the
  /// engine with the shortest forecast needs in all.
  double budget_share = 0;
  /// Its claim on the work for that long. The usual one is 1.
  double priority = 1;

  [[nodiscard]] bool is_ready() const { return state == State::ready || state == State::urgent; }
};

}  // namespace dlx::detail
