#pragma once

#include <dlx/puzzles/tiling.hpp>

#include <string>
#include <vector>

namespace dlx::draw {

/// A character for each piece of a layout, unlike those of the pieces that it touches.
struct PieceLetters {
  explicit PieceLetters(const puzzles::Layout& layout);

  std::string letters;
  /// Lines such as "h H = hook", for the pieces that do not go by their own names. There are none
  /// if the puzzle has only copies of one piece, and that has a letter for a name.
  std::vector<std::string> legend;
};

}  // namespace dlx::draw
