#pragma once

#include <dlx/sudoku/grid.hpp>

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace dlx::scoring {

using Score = std::int64_t;
/// One for each cell, row by row, from 0 to `max_weight`.
using Weights = std::vector<Score>;

/// Low enough that no score overflows, whatever the size of the grid.
inline constexpr Score max_weight = 100'000'000'000'000;

/// The target: 6 on the rim, and one more for each ring further in.
Weights ring_weights(sudoku::Shape shape = {});

/// Reads integers with spaces, tabs, commas or semicolons between them, under an optional title.
/// Throws `Error`, naming `name`, the line and the cause, unless they are the weights of a grid.
Weights read_weights(std::istream& input, const std::string& name);

/// The sum of weight times digit. Throws `Error` if the weights do not suit the grid.
Score score(const sudoku::Grid& grid, const Weights& weights);

}  // namespace dlx::scoring
