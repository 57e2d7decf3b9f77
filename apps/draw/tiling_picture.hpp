#pragma once

#include <dlx/puzzles/tiling.hpp>
#include "draw/svg.hpp"

#include <string>

namespace dlx::draw {

/// A letter a cell, with the layers side by side, and then any legend. An empty cell is a dot.
std::string to_text(const puzzles::Layout& layout, bool in_color);
Figure to_svg(const puzzles::Layout& layout);

/// A board with a short text on each cell. The cells without one are blank.
using Marks = std::map<puzzles::Point, std::string>;

std::string to_text(const puzzles::Board& board, const Marks& marks);
/// Cells with the same text have the same color.
Figure to_svg(const puzzles::Board& board, const Marks& marks);

/// As a piece file has it.
std::string to_text(const puzzles::Piece& piece);
Figure to_svg(const puzzles::Piece& piece);

}  // namespace dlx::draw
