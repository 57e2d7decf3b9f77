#include "draw/piece_letters.hpp"
#include "draw/tiling_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

namespace dlx::draw {
namespace {

using puzzles::Lattice;
using puzzles::Point;

/// The layers side by side. Each cell is `width` columns wide, which must be even for hexagons.
std::string rows_of_cells(Lattice lattice, const puzzles::Cells& cells, std::size_t width,
                          const std::function<std::string(Point)>& text_of) {
  const puzzles::Cells places = on_page(lattice, cells);
  const Point extent = bounds(places).second;
  std::map<std::pair<int, std::size_t>, Point> by_row;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::size_t place = places[i].layer * (extent.column + 1) + places[i].column;
    by_row[{places[i].row, place * width / (lattice == Lattice::hexagonal ? 2 : 1)}] = cells[i];
  }
  std::string text;
  auto next = by_row.begin();
  for (int row = 0; row < extent.row; ++row) {
    for (std::size_t column = 0; next != by_row.end() && next->first.first == row; ++next) {
      text.append(next->first.second - column, ' ').append(text_of(next->second));
      column = next->first.second + width;
    }
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

}  // namespace

std::string to_text(const puzzles::Layout& layout, bool in_color) {
  constexpr std::array<int, 12> colors{217, 153, 228, 157, 183, 216, 123, 218, 192, 147, 223, 152};
  const PieceLetters letters(layout);
  const std::size_t width = layout.lattice == Lattice::triangular ? 1 : 2;
  std::string text = rows_of_cells(layout.lattice, layout.cells(), width, [&](Point point) {
    const int piece = layout.at(point);
    std::string letter = fmt::format("{:{}}", piece < 0 ? '.' : letters.letters[piece], width);
    if (piece < 0 || !in_color) return letter;
    return fmt::format("\x1b[48;5;{};38;5;16m{}\x1b[0m", colors[piece % colors.size()], letter);
  });
  for (const std::string& line : letters.legend) text += line + '\n';
  return text;
}

std::string to_text(const puzzles::Board& board, const Marks& marks) {
  std::size_t width = 1;
  for (const auto& [point, mark] : marks) width = std::max(width, mark.size());
  if (board.lattice == Lattice::hexagonal) width |= 1;
  return rows_of_cells(board.lattice, board.cells, width + 1, [&](Point point) {
    const auto mark = marks.find(point);
    return fmt::format("{:>{}} ", mark != marks.end() ? mark->second : ".", width);
  });
}

std::string to_text(const puzzles::Piece& piece) {
  std::string text = printable(piece.name);
  if (!piece.copies) {
    text += " any";
  } else if (const auto [least, most] = *piece.copies; least != 1 || most != 1) {
    text += least == most ? fmt::format(" {}", least) : fmt::format(" {}:{}", least, most);
  }
  const puzzles::Cells places = on_page(piece.lattice, piece.cells);
  const Point extent = bounds(places).second;
  const std::set<Point> filled(places.begin(), places.end());
  const bool is_hexagonal = piece.lattice == Lattice::hexagonal;
  for (int layer = 0; layer < extent.layer; ++layer) {
    for (int row = 0; row < extent.row; ++row) {
      std::string line;
      for (int column = 0; column < extent.column; ++column)
        line += filled.contains({layer, row, column}) ? '#' : is_hexagonal ? ' ' : '.';
      line.erase(line.find_last_of('#') + 1);
      text += '\n' + (line.empty() ? "." : line);
    }
    text += '\n';
  }
  return text;
}

}  // namespace dlx::draw
