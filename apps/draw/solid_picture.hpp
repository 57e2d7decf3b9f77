#pragma once

#include <dlx/puzzles/tiling.hpp>
#include "draw/svg.hpp"

#include <span>

namespace dlx::draw {

struct PieceLook {
  std::string_view color;
  std::string label;
};

/// A solid in perspective: whole, and beside that pulled apart until no piece hides another.
Figure draw_solid(const puzzles::Layout& layout, std::span<const PieceLook> looks);

}  // namespace dlx::draw
