#pragma once

#include <cstdint>
#include <limits>

namespace dlx::detail {

/// The work a search has done, or the work at which it should pause.
struct Tally {
  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

  /// A node is a branch tried, or a round of forced moves.
  std::uint64_t nodes = 0;
  std::uint64_t covers = 0;
};

/// Why a search returned. Unless it is exhausted, it can go on from there.
enum class Halt { exhausted, enough_nodes, enough_covers };

}  // namespace dlx::detail
