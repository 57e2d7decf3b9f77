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
  /// if all have one name.
  std::vector<std::string> legend;
};

}  // namespace dlx::draw
