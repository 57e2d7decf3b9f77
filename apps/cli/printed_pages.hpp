#pragma once

#include "draw/svg.hpp"

#include <dlx/sudoku/grid.hpp>

#include <optional>
#include <span>
#include <string>

namespace dlx::cli {

inline constexpr std::size_t most_printed_puzzles = 600;

struct PrintedPuzzle {
  sudoku::Grid puzzle;
  sudoku::Grid answer;
  std::string caption;
};

/// Writes A4 pages: the first to `path`, such as "a.svg", and the rest to "a-2.svg" and on. The
/// answers go to "a-answers.svg", "a-answers-2.svg" and on.
void write_pages(const std::string& path, std::span<const PrintedPuzzle> puzzles);

/// A4 pages, with the same names.
void write_figures(const std::string& path, std::span<const draw::Figure> figures,
                   draw::PageLayout layout);

}  // namespace dlx::cli
