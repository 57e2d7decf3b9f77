#pragma once

#include "rate/worksheet.hpp"

#include <optional>

namespace dlx::sudoku::detail {

/// It keeps its worksheet for as long as the puzzles have the same shape and rules.
class Rater {
 public:
  /// The puzzle must have a solution. It is `expert` also if it has several.
  Level level_of(const Grid& puzzle);
  /// The solution must be its only one.
  Rating rate(const Grid& puzzle, const Grid& solution, const RateQuery& query);

 private:
  Worksheet& sheet_for(const Grid& puzzle);

  std::optional<Worksheet> sheet_;
};

}  // namespace dlx::sudoku::detail
