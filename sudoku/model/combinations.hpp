#pragma once

#include <dlx/sudoku/grid.hpp>

#include <optional>
#include <vector>

namespace dlx::sudoku::detail {

inline constexpr std::size_t most_combinations = 600;

/// The sets of `count` digits up to `size` that add up to `sum`. Nothing if there are more than is
/// worth listing, which takes a size above 16.
std::optional<std::vector<Digits>> combinations(int size, int count, int sum);

}  // namespace dlx::sudoku::detail
