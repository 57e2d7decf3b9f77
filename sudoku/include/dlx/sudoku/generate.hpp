#pragma once

#include <dlx/result.hpp>
#include <dlx/settings.hpp>
#include <dlx/sudoku/grid.hpp>
#include <dlx/sudoku/rate.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace dlx::sudoku {

inline constexpr std::size_t max_puzzles = 1'000'000;

enum class Kind {
  classic,
  killer,  ///< Cages and no givens, so it cannot be `symmetric` or keep `clues`. Up to size 9.
  jigsaw,  ///< Each puzzle has regions of its own. Up to size 16.
};

struct GenerateQuery {
  std::size_t puzzles = 1;
  /// A seed stands for an endless row of puzzles, the same on every platform within a release.
  /// `first` says where in the row to start, so that callers can make it in pieces or on several
  /// threads.
  std::uint64_t seed = 0;
  std::uint64_t first = 0;
  Shape shape{};
  /// Whether the clues look the same after a half turn.
  bool symmetric = false;
  /// Keep this many random clues of a full grid. That need not leave one solution, unless the
  /// puzzle is to be `unique` or of a `level`.
  std::optional<int> clues{};
  bool unique = false;
  std::optional<Level> level{};
  Kind kind = Kind::classic;
  /// Each puzzle has these as its own.
  std::vector<Rule> more_rules{};
  /// How many drafts of one puzzle may miss the `level` or the number of `clues`. Then it stops,
  /// with no `stop_reason`. The default takes a few seconds for a 9x9 puzzle.
  std::optional<std::uint64_t> most_drafts{};
};

/// Puzzles with exactly one solution, made on one thread. Unless a level or a number of clues is
/// asked for, no clue (or symmetric pair) of a 9x9 or smaller puzzle can be spared; a larger one
/// keeps the clues that are too slow to decide. There are none if it was stopped.
Result<std::vector<Grid>> generate(const Settings& settings = {}, const GenerateQuery& query = {});

/// A line that `Reader` reads back as a puzzle that was generated, but for the rules of its query.
std::string puzzle_line(const Grid& puzzle, Kind kind);

}  // namespace dlx::sudoku
