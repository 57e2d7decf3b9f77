#pragma once

#include "lanes/lane_search.hpp"
#include "searcher.hpp"

#include <dlx/watchdog.hpp>

#include <algorithm>

namespace dlx::sudoku::detail {

/// Solves variations of one puzzle, all within the same limits.
class Trials {
 public:
  explicit Trials(const Settings& settings) : settings_(settings), watchdog_(settings) {}

  [[nodiscard]] std::size_t at_once(const Grid& puzzle) const {
    return suits_lanes(puzzle, settings_) ? puzzle.shape().cells() : 1;
  }

  std::vector<std::optional<Grid>> solve(std::span<const Grid> grids) {
    std::vector<std::optional<Grid>> solutions;
    for (auto& [solution, status, spent] : searcher_.solve(grids, watchdog_.remaining(nodes_))) {
      note(status, spent);
      solutions.push_back(std::move(solution));
    }
    return solutions;
  }

  /// Whether it has a solution. Nothing if that is not settled within so many nodes, or the limits.
  std::optional<bool> has_solution(const Grid& grid, std::optional<std::uint64_t> most_nodes = {}) {
    Settings settings = watchdog_.remaining(nodes_);
    if (most_nodes)
      settings.node_limit = std::min(*most_nodes, settings.node_limit.value_or(*most_nodes));
    const auto [solution, status, spent] = searcher_.solve({&grid, 1}, settings).front();
    const bool is_own_limit =
        spent.stop_reason == StopReason::node_limit && settings.node_limit == most_nodes;
    note(is_own_limit ? Status::complete : status, spent);
    return status == Status::stopped ? std::nullopt : std::optional(solution.has_value());
  }

  /// Shows the first few solutions, and returns whether those are all. The 9x9 solver is quicker at
  /// trials, so it gives just one.
  bool list_some(const Grid& puzzle, const std::function<void(const Grid&)>& visit) {
    if (at_once(puzzle) > 1) {
      const auto first = solve({&puzzle, 1}).front();
      if (first) visit(*first);
      return !first;
    }
    int left = 200;
    const auto [count, status, spent] = searcher_.for_each(
        puzzle,
        [&](const Grid& solution) {
          visit(solution);
          return --left > 0;
        },
        watchdog_.remaining(nodes_));
    note(status, spent);
    return status == Status::complete;
  }

  bool should_stop() {
    if (reason_ == StopReason::none) reason_ = watchdog_.stop_reason(nodes_);
    return reason_ != StopReason::none;
  }

  template <class Value>
  [[nodiscard]] Result<std::optional<Value>> result(std::optional<Value> value) const {
    if (reason_ != StopReason::none) return {std::nullopt, Status::stopped, statistics()};
    return {std::move(value), Status::complete, statistics()};
  }
  [[nodiscard]] Statistics statistics() const {
    return {nodes_, watchdog_.seconds(), false, reason_};
  }

 private:
  void note(Status status, const Statistics& spent) {
    nodes_ += spent.nodes;
    if (status == Status::stopped) reason_ = spent.stop_reason;
  }

  const Settings& settings_;
  Watchdog watchdog_;
  Searcher searcher_;
  std::uint64_t nodes_ = 0;
  StopReason reason_ = StopReason::none;
};

}  // namespace dlx::sudoku::detail
