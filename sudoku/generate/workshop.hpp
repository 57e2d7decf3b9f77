#pragma once

#include "searcher.hpp"

#include <dlx/random.hpp>
#include <dlx/watchdog.hpp>

#include <optional>
#include <vector>

namespace dlx::sudoku::detail {

/// The numbers from 0 to `count - 1`.
std::vector<int> shuffled(int count, Random& random);

/// The searches of a generator, all within one set of limits. What they answer owes nothing to the
/// course of the engines, so a seed keeps its puzzles from release to release.
class Workshop {
 public:
  explicit Workshop(const Settings& settings);

  [[nodiscard]] bool gains_by_batches(const Grid& blank) const {
    return searcher_.gains_by_batches(blank, own_);
  }
  /// A random solution of a blank grid, with its rules. Nothing if it was stopped, or after
  /// `most_nodes`. Without those, it throws `Error` if there is none.
  std::optional<Grid> fill(const Grid& blank, Random& random,
                           std::optional<std::uint64_t> most_nodes = std::nullopt);
  /// For each grid, whether it is proved to have no solution. Above size 9 it does not try hard.
  std::vector<bool> refute(const std::vector<Grid>& grids);
  /// Of a grid that has a solution.
  bool is_unique(const Grid& grid);
  /// Throws `Error` if a blank grid has no solution.
  void check_solvable(const Grid& blank);

  [[nodiscard]] bool should_stop() const { return watchdog_.should_stop(nodes_); }
  [[nodiscard]] Statistics statistics() const { return {nodes_, watchdog_.seconds()}; }
  [[nodiscard]] StopReason stop_reason() const { return watchdog_.stop_reason(nodes_); }

 private:
  std::optional<Grid> fill_standard(Random& random);
  [[nodiscard]] Settings within_limits() const;

  Watchdog watchdog_;
  Settings own_;
  Searcher searcher_;
  std::uint64_t nodes_ = 0;
};

}  // namespace dlx::sudoku::detail
