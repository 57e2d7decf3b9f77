#pragma once

#include "draw/svg.hpp"

#include <dlx/sudoku/reader.hpp>

// A Sudoku as it is handed to a solver: unsolved, with its title and its rules in words.
namespace dlx::draw {

struct PuzzlePage {
  const sudoku::Grid& puzzle;
  const sudoku::Heading& heading;
  std::string_view symbols;
};

std::string to_text(const PuzzlePage& page, bool in_color);
Figure to_svg(const PuzzlePage& page);

}  // namespace dlx::draw
