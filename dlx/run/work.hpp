#pragma once

#include <cstdint>
#include <limits>

namespace dlx::detail {

/// The one measure of effort for all engines: about a nanosecond of today's processors, but counted
/// from the steps taken, so that what is steered by it repeats exactly.
using Work = std::uint64_t;

/// More than any search does, and yet safe to add to.
inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max() / 2;

/// What a search has done, or where it should pause.
struct Tally {
  /// A node is a branch tried, or a round of forced moves.
  std::uint64_t nodes = 0;
  std::uint64_t covers = 0;
  Work work = 0;

  friend Tally operator+(Tally a, Tally b) {
    return {a.nodes + b.nodes, a.covers + b.covers, a.work + b.work};
  }
  friend Tally operator-(Tally a, Tally b) {
    return {a.nodes - b.nodes, a.covers - b.covers, a.work - b.work};
  }
};

/// Why a search returned. Unless it is exhausted, it can go on from there.
enum class Halt { exhausted, enough_effort, enough_covers };

}  // namespace dlx::detail
