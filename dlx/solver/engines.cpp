#include "solver/engines.hpp"

#include "engines/backtracking/backtracking.hpp"
#include "engines/draws/draws.hpp"
#include "engines/factors/factors.hpp"
#include "engines/memo/memo.hpp"
#include "engines/prices/prices.hpp"
#include "engines/restarts/restarts.hpp"

#include <array>

namespace dlx::detail {

std::span<const EngineEntry> all_engines() {
  static constexpr auto engines = std::to_array<EngineEntry>({
      {"backtracking", make_backtracking},
      {"restarts", make_restarts},
      {"prices", make_prices},
      {"factors", make_factors, true},
      {"memo", make_memo, true},
      {"draws", make_draws},
  });
  return engines;
}

}  // namespace dlx::detail
