#pragma once

#include "engines/engine.hpp"

#include <span>
#include <string_view>

namespace dlx::detail {

struct EngineEntry {
  /// Statistics give it.
  std::string_view name;
  MakeEngine* make;
  /// Whether a count of its own is had without visiting the covers.
  bool memoizes = false;
  /// Whether statistics give that count as the covers visited.
  bool visits = false;
  /// Whether it tells `on_step` of its steps. If not, it stays out of a search that is watched.
  bool can_be_watched = false;
  bool runs_errands = false;
  /// Whether it can count tasks that have weights.
  bool takes_weights = false;
};

/// The first that is ready takes the first turn, so the cheapest come first.
std::span<const EngineEntry> all_engines();

}  // namespace dlx::detail
