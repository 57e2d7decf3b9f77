#pragma once

#include "generate/workshop.hpp"
#include "rules/parts.hpp"

#include <dlx/sudoku/generate.hpp>

#include <functional>

namespace dlx::sudoku::detail {

/// One try at a puzzle. It starts as a full grid, and is made harder step by step.
struct Draft {
  Grid puzzle;
  /// Takes back the last step, and gives the puzzle as it was then. A full grid has no step left.
  std::function<Grid()> ease{};
};

/// A full grid with random regions, and the rules of `blank`. Nothing if it was stopped.
std::optional<Grid> fill_jigsaw(Workshop& workshop, const Grid& blank, Random& random);

/// Removes the clues of full grids in random orders, as far as the query asks. It does them in
/// step, so that each question to the solver comes in a batch.
void remove_clues(Workshop& workshop, const GenerateQuery& query, std::span<Draft> drafts,
                  std::span<const std::vector<int>> orders);

/// Turns a full grid into a killer, by joining cages for as long as that leaves one solution.
void join_cages(Workshop& workshop, Draft& draft, Random& random);

}  // namespace dlx::sudoku::detail
