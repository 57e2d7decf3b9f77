#pragma once

#include <dlx/count.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>
#include <dlx/sudoku/grid.hpp>

#include <optional>
#include <span>
#include <vector>

// With the automatic engine, a standard 9x9 grid goes to a solver of its own, which is several
// times as fast when it is given many grids at once. Limits apply to each grid.
namespace dlx::sudoku {

/// How many grids with the shape and rules of this one to give to one call. More gain little.
std::size_t batch_size(const Grid& grid, const Settings& settings = {});

/// One solution. No value means "none exists" only if the status is `complete`.
Result<std::optional<Grid>> solve(const Grid& grid, const Settings& settings = {});
std::vector<Result<std::optional<Grid>>> solve(std::span<const Grid> grids,
                                               const Settings& settings = {});

struct CountQuery {
  /// Stop at this many solutions. A limit of 2 tells whether a puzzle is unique.
  std::optional<std::uint64_t> limit{};
};

Result<BigCount> count(const Grid& grid, const Settings& settings = {},
                       const CountQuery& query = {});
std::vector<Result<BigCount>> count(std::span<const Grid> grids, const Settings& settings = {},
                                    const CountQuery& query = {});

/// Returns whether it wants another.
using SolutionVisitor = std::function<bool(const Grid& solution)>;

/// Shows every solution to `visit`, from one thread at a time, and returns how many it showed.
Result<std::uint64_t> for_each_solution(const Grid& grid, const SolutionVisitor& visit,
                                        const Settings& settings = {});

}  // namespace dlx::sudoku
