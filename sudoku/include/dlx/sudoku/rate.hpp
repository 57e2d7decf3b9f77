#pragma once

#include <dlx/result.hpp>
#include <dlx/settings.hpp>
#include <dlx/sudoku/grid.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dlx::sudoku {

/// Each adds to the techniques of the one before.
enum class Level {
  easy,    ///< Singles, and what one rule of a variant says by itself.
  medium,  ///< Locked candidates, naked and hidden pairs, and innies and outies of two cells.
  hard,    ///< Triples, quads, fish of up to four lines, XY- and XYZ-wings, and longer sums.
  expert,  ///< Those are not enough.
};

std::string_view to_string(Level level);

/// One step of a solver's. It places a digit, or else removes candidates.
struct Deduction {
  std::string technique;
  /// As in "7 has one place in box 2".
  std::string reason;
  std::optional<Candidate> placed{};
  std::vector<Candidate> removed{};
};

struct Rating {
  /// 0, 1, or 2 for more.
  int solutions = 0;
  /// Only for a puzzle with one solution: its level, and the hardest technique that it needs.
  std::optional<Level> level{};
  std::string technique{};
  std::vector<Deduction> steps{};
};

struct RateQuery {
  /// Whether to list the steps, and the symbols to word them with, as for `to_line`.
  bool lists_steps = false;
  std::string_view symbols = usual_symbols;
};

/// Solves as a person would, always by the easiest technique that gets further.
Result<Rating> rate(const Grid& puzzle, const Settings& settings = {}, const RateQuery& query = {});
std::vector<Result<Rating>> rate(std::span<const Grid> puzzles, const Settings& settings = {},
                                 const RateQuery& query = {});

}  // namespace dlx::sudoku
