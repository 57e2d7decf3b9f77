#pragma once

#include "digit_search/first_try.hpp"

#include <dlx/solver.hpp>
#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/solve.hpp>

#include <optional>

namespace dlx::sudoku::detail {

/// Gives each grid to the 9x9 solver or the digit search if it can, and to the engines if not or if
/// those give up. It keeps its model for as long as the grids have the same shape and rules.
class Searcher {
 public:
  std::vector<Result<std::optional<Grid>>> solve(std::span<const Grid> grids,
                                                 const Settings& settings);
  std::vector<Result<BigCount>> count(std::span<const Grid> grids, const Settings& settings,
                                      std::optional<std::uint64_t> limit);
  Result<std::uint64_t> for_each(const Grid& grid, const SolutionVisitor& visit,
                                 const Settings& settings);
  /// Valid until the next call.
  const Model& model_for(const Grid& grid);

 private:
  template <class Value, class FromJob, class Otherwise>
  std::vector<Result<Value>> answer_each(std::span<const Grid> grids, const Settings& settings,
                                         std::uint64_t limit, FromJob from_job,
                                         Otherwise otherwise);
  Result<std::optional<Grid>> solve_by_engine(const Grid& grid, const Settings& settings);
  Result<BigCount> count_by_engine(const Grid& grid, const Settings& settings,
                                   std::optional<std::uint64_t> limit);

  FirstTry first_try_;
  std::optional<Model> model_;
  /// From the second grid of a small model on.
  std::optional<Solver> solver_;
};

}  // namespace dlx::sudoku::detail
