#pragma once

#include "lanes/lane_search.hpp"
#include "searcher.hpp"

#include <dlx/random.hpp>
#include <dlx/watchdog.hpp>

#include <optional>
#include <vector>

namespace dlx::sudoku::detail {

/// The numbers from 0 to `count - 1`.
std::vector<int> shuffled(int count, Random& random);

/// The searches of a generator, all within one set of limits. A seed must give the same puzzles on
/// every platform, and the course of most engines depends on the processor. So where it matters
/// which solution is found, or how soon, the search is plain Dancing Links.
class Workshop {
 public:
  explicit Workshop(const Settings& settings);

  [[nodiscard]] bool gains_by_batches(const Grid& blank) const { return suits_lanes(blank, own_); }
  enum class Effort { brief, full };
  /// A random solution of a blank grid, with its rules. Nothing if it was stopped, or if a brief
  /// try finds none. A full one throws `Error` if there is none.
  std::optional<Grid> fill(const Grid& blank, Random& random, Effort effort = Effort::full);
  /// For each grid, whether it is proved to have no solution. Above size 9 it does not try hard.
  std::vector<bool> refute(const std::vector<Grid>& grids);
  /// Of a grid that has a solution.
  bool is_unique(const Grid& grid);

  [[nodiscard]] bool should_stop() const { return watchdog_.should_stop(nodes_); }
  [[nodiscard]] Statistics statistics() const { return {nodes_, watchdog_.seconds()}; }
  [[nodiscard]] StopReason stop_reason() const { return watchdog_.stop_reason(nodes_); }

 private:
  std::optional<Grid> fill_standard(Random& random);
  std::optional<Grid> fill_cell_by_cell(const Grid& blank, Random& random);
  /// Throws `Error` if a blank grid has no solution.
  std::optional<Grid> solve(const Grid& grid);
  Result<std::optional<Cover>> backtrack(const Problem& problem, Settings settings,
                                         std::uint64_t most_nodes);
  [[nodiscard]] Settings within_limits() const;

  Watchdog watchdog_;
  Settings own_;
  Searcher searcher_;
  std::uint64_t nodes_ = 0;
};

}  // namespace dlx::sudoku::detail
