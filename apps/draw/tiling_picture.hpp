#pragma once

#include <dlx/puzzles/tiling.hpp>
#include "draw/svg.hpp"

#include <string>

namespace dlx::draw {

/// A letter a cell, with the layers side by side. An empty cell is a dot.
std::string to_text(const puzzles::Layout& layout, bool in_color);
Figure to_svg(const puzzles::Layout& layout);

}  // namespace dlx::draw
