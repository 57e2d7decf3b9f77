#pragma once

#include "engines/engine.hpp"
#include "model/features.hpp"

#include <string_view>
#include <vector>

namespace dlx::detail {

enum class Trait {
  /// Statistics give its count as the covers visited.
  visits,
  /// It counts without visiting the covers.
  memoizes,
  /// It tells `on_step` of its steps. The others stay out of a search that is watched.
  can_be_watched,
  /// It starts quickly enough for the small questions that engines ask in turn.
  takes_small,
  /// It can count tasks that each stand for several.
  takes_multiples,
  /// More threads gain it less than they gain its rivals, unless it is clearly winning.
  goes_side_by_side,
};

/// A row of the table of engines.
struct EngineSpec {
  /// As in `--stats` and `--without`.
  std::string_view name;
  EnumSet<Question::Kind> answers;
  /// It never sees a problem with any other.
  Features supports;
  /// Null for presolve, which takes no turns, but passes the same gate.
  MakeEngine* make = nullptr;
  EnumSet<Trait> traits{};
};

/// The first that is ready takes the first turn, so the cheapest come first.
std::vector<EngineSpec> all_engines();

/// A run finds it among its tuning, so a test can take rows out or put its own in.
struct EngineTable {
  std::vector<EngineSpec> rows = all_engines();
};

/// The rows that may have `question`. Throws `Error` if the settings leave out one that is unknown.
std::vector<const EngineSpec*> engines_for(const Context& context, const Question& question);

}  // namespace dlx::detail
