#include "lanes/lane_search.hpp"
#include "searcher.hpp"

namespace dlx::sudoku {

std::size_t batch_size(const Grid& grid, const Settings& settings) {
  // Enough to keep the lanes full, or to repay the building of a model.
  if (detail::suits_lanes(grid, settings)) return 512;
  return grid.shape().size() <= 9 ? 32 : 1;
}

std::vector<Result<std::optional<Grid>>> solve(std::span<const Grid> grids,
                                               const Settings& settings) {
  return detail::Searcher().solve(grids, settings);
}

std::vector<Result<BigCount>> count(std::span<const Grid> grids, const Settings& settings,
                                    const CountQuery& query) {
  return detail::Searcher().count(grids, settings, query.limit);
}

Result<std::optional<Grid>> solve(const Grid& grid, const Settings& settings) {
  return solve({&grid, 1}, settings).front();
}

Result<BigCount> count(const Grid& grid, const Settings& settings, const CountQuery& query) {
  return count({&grid, 1}, settings, query).front();
}

Result<std::uint64_t> for_each_solution(const Grid& grid, const SolutionVisitor& visit,
                                        const Settings& settings) {
  return detail::Searcher().for_each(grid, visit, settings);
}

}  // namespace dlx::sudoku
