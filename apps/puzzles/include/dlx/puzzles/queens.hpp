#pragma once

#include <dlx/puzzles/symmetry.hpp>

#include <string>

namespace dlx::puzzles {

inline constexpr int max_queens = 1000;

/// Option `row * size + column` is a queen on that square.
Problem queens(int size);
Symmetries queens_symmetries(int size);
std::string draw_queens(int size, const Cover& cover);

}  // namespace dlx::puzzles
