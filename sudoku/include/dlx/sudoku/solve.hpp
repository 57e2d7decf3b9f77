#pragma once

#include <dlx/count.hpp>
#include <dlx/settings.hpp>
#include <dlx/sudoku/grid.hpp>

#include <optional>
#include <span>
#include <vector>

// With the automatic engine, a standard 9x9 grid goes to a solver of its own, which is several
// times as fast when it is given many grids at once. Limits apply to each grid.
namespace dlx::sudoku {

/// Whether a grid of this kind goes to that solver, and so gains from being one of many.
bool suits_batches(Shape shape, Rules rules, const Settings& settings);

/// One solution. No value means "none exists" only if the status is `complete`.
Result<std::optional<Grid>> solve(const Grid& grid, const Settings& settings = {},
                                  Rules rules = Rules::standard);
std::vector<Result<std::optional<Grid>>> solve(std::span<const Grid> grids,
                                               const Settings& settings = {},
                                               Rules rules = Rules::standard);

struct CountQuery {
  Rules rules = Rules::standard;
  /// Stop at this many solutions. A limit of 2 tells whether a puzzle is unique.
  std::optional<std::uint64_t> limit{};
};

Result<BigCount> count(const Grid& grid, const Settings& settings = {},
                       const CountQuery& query = {});
std::vector<Result<BigCount>> count(std::span<const Grid> grids, const Settings& settings = {},
                                    const CountQuery& query = {});

}  // namespace dlx::sudoku
