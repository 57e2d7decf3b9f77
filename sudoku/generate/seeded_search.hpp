#pragma once

#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <optional>

namespace dlx::sudoku::detail {

/// As `dlx::solve`, for a problem without multiplicities, but the cover leaves out the forced
/// options. The puzzles of a seed depend on which cover this finds and on the nodes it takes, so
/// unlike the engine's, its course must never change.
Result<std::optional<Cover>> solve_repeatably(const Problem& problem, const Settings& settings);

}  // namespace dlx::sudoku::detail
