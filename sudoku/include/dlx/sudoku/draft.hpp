#pragma once

#include <dlx/result.hpp>
#include <dlx/settings.hpp>
#include <dlx/sudoku/grid.hpp>

#include <optional>
#include <vector>

// What a setter asks of a puzzle that is not finished. Neither gives a value if the puzzle has no
// solution, or if it was stopped.
namespace dlx::sudoku {

/// The puzzle, with just those candidates that some solution has.
Result<std::optional<Grid>> true_candidates(const Grid& puzzle, const Settings& settings = {});

/// The givens of which any one can go without adding a solution, by cell.
Result<std::optional<std::vector<Candidate>>> spare_givens(const Grid& puzzle,
                                                           const Settings& settings = {});

/// The same for the cages, lines and other rules that have cells, by their places in `rules()`.
/// Some solution must remain, which matters where all marks are said to be given. A rule that uses
/// the `extension` is never listed.
Result<std::optional<std::vector<std::size_t>>> spare_marks(const Grid& puzzle,
                                                            const Settings& settings = {});

}  // namespace dlx::sudoku
