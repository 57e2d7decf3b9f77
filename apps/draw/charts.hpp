#pragma once

#include "draw/svg.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace dlx::draw {

/// One method in a comparison. It has the same color in both charts.
struct Series {
  std::string name;
  double seconds = 0;
  /// If so, it would have taken longer.
  bool was_stopped = false;
  /// Empty if they are not known.
  std::vector<std::uint64_t> nodes_by_depth;
};

Figure time_chart(std::span<const Series> methods);
Figure depth_chart(std::span<const Series> methods);

}  // namespace dlx::draw
