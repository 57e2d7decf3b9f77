#pragma once

#include <dlx/result.hpp>
#include <dlx/settings.hpp>
#include <dlx/sudoku/grid.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace dlx::sudoku {

inline constexpr std::size_t max_puzzles = 1'000'000;

struct GenerateQuery {
  std::size_t puzzles = 1;
  /// A seed stands for an endless row of puzzles, the same on every platform. `first` says where in
  /// the row to start, so that callers can make it in pieces or on several threads.
  std::uint64_t seed = 0;
  std::uint64_t first = 0;
  Shape shape{};
  Rules rules = Rules::standard;
  /// Whether the clues look the same after a half turn.
  bool symmetric = false;
  /// Keep this many random clues of a full grid, whether or not that leaves one solution.
  std::optional<int> clues{};
};

/// Puzzles with exactly one solution, made on one thread. No clue (or symmetric pair) of a 9x9 or
/// smaller puzzle can be spared; a larger one keeps the clues that are too slow to decide.
/// There are none if it was stopped.
Result<std::vector<Grid>> generate(const Settings& settings = {}, const GenerateQuery& query = {});

}  // namespace dlx::sudoku
