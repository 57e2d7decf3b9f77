#include "solver/engines.hpp"

#include "engines/arithmetic/arithmetic.hpp"
#include "engines/backtracking/backtracking.hpp"
#include "engines/consistency/consistency.hpp"
#include "engines/cuts/cuts.hpp"
#include "engines/draws/draws.hpp"
#include "engines/factors/factors.hpp"
#include "engines/learning/learning.hpp"
#include "engines/memo/memo.hpp"
#include "engines/neighborhoods/neighborhoods.hpp"
#include "engines/orbits/orbits.hpp"
#include "engines/prices/prices.hpp"
#include "engines/walk/walk.hpp"

#include <array>

namespace dlx::detail {

std::span<const EngineEntry> all_engines() {
  static constexpr auto engines = std::to_array<EngineEntry>({
      {.name = "backtracking",
       .make = make_backtracking,
       .visits = true,
       .can_be_watched = true,
       .runs_errands = true},
      {.name = "consistency", .make = make_consistency},
      {.name = "learning", .make = make_learning},
      {.name = "walk", .make = make_walk},
      {.name = "weights", .make = make_weights},
      {.name = "residues", .make = make_residues},
      {.name = "beliefs", .make = make_beliefs},
      {.name = "prices", .make = make_prices, .can_be_watched = true, .runs_errands = true},
      {.name = "cuts", .make = make_cuts, .runs_errands = true},
      {.name = "neighborhoods", .make = make_neighborhoods},
      {.name = "factors", .make = make_factors, .memoizes = true},
      {.name = "memo", .make = make_memo, .memoizes = true, .runs_errands = true},
      {.name = "orbits", .make = make_orbits, .memoizes = true, .takes_weights = true},
      {.name = "draws", .make = make_draws, .can_be_watched = true},
  });
  return engines;
}

}  // namespace dlx::detail
