#include "draw/tiling_picture.hpp"

#include "draw/piece_letters.hpp"
#include "draw/solid_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace dlx::draw {
namespace {

using puzzles::Lattice;
using puzzles::Layout;
using puzzles::Point;

constexpr int square_side = 36;

PieceLook look_of(std::size_t piece, std::string label) {
  constexpr std::array<std::string_view, 12> colors{"#f4a6a0", "#a8d1f5", "#f9e784", "#a9e5b0",
                                                    "#d3b5f0", "#f8bf8a", "#8fe3e0", "#f7b6d8",
                                                    "#d2ec8e", "#aeb4f5", "#e5cfa9", "#b9ccc9"};
  return {colors[piece % colors.size()], std::move(label)};
}

/// The corners of a cell, from its place in a drawing of so many columns.
std::vector<Pixel> corners_of(Lattice lattice, Point place, int columns) {
  std::vector<Pixel> corners{
      {0, 0}, {square_side, 0}, {square_side, square_side}, {0, square_side}};
  Pixel start = square_side * Pixel{place.layer * (columns + 1) + place.column, place.row};
  if (lattice == Lattice::hexagonal) {
    start = {19 * place.column, 33 * place.row};
    corners = {{19, 0}, {38, 11}, {38, 33}, {19, 44}, {0, 33}, {0, 11}};
  } else if (lattice == Lattice::triangular) {
    start = {22 * place.column, 38 * place.row};
    const int base = (place.row + place.column) % 2 == 0 ? 38 : 0;
    corners = {{0, base}, {44, base}, {22, 38 - base}};
  }
  for (Pixel& corner : corners) corner = corner + start;
  return corners;
}

/// With `labels_each_cell` every cell has its piece's label, and otherwise one in each layer.
Figure draw_layers(const Layout& layout, std::span<const PieceLook> looks, bool labels_each_cell) {
  const puzzles::Cells cells = layout.cells();
  const puzzles::Cells places = on_page(layout.lattice, cells);
  const Point extent = bounds(places).second;
  Figure figure;
  Figure labels;
  std::set<std::pair<int, int>> labelled;  // Layer and piece.
  // Each side that no two cells of one piece share, with its piece.
  std::map<std::pair<Pixel, Pixel>, int> sides;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const int piece = layout.at(cells[i]);
    const std::vector<Pixel> corners = corners_of(layout.lattice, places[i], extent.column);
    std::string path;
    Pixel sum;
    for (Pixel last = corners.back(); const Pixel corner : corners) {
      path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', corner.x, corner.y);
      const auto [side, is_new] = sides.emplace(std::minmax(last, corner), piece);
      if (!is_new && side->second == piece) sides.erase(side);
      figure.width = std::max(figure.width, corner.x);
      figure.height = std::max(figure.height, corner.y);
      sum = sum + (last = corner);
    }
    figure.add_path(path + 'z', R"(stroke="#ffffff" stroke-width="0.7")",
                    piece < 0 ? "#eeeeee" : looks[piece].color);
    if (piece < 0 || !(labels_each_cell || labelled.emplace(places[i].layer, piece).second))
      continue;
    const Pixel middle = sum / static_cast<int>(corners.size());
    const std::string& label = looks[piece].label;
    labels.add_text(middle.x, middle.y, std::clamp(48 / static_cast<int>(label.size() + 1), 5, 16),
                    "", label);
  }
  std::string outlines;
  for (const auto& [ends, piece] : sides)
    outlines +=
        fmt::format("M{} {}L{} {}", ends.first.x, ends.first.y, ends.second.x, ends.second.y);
  figure.add_path(outlines, R"(stroke="#20242c" stroke-width="2" stroke-linecap="round")");
  for (int layer = 0; extent.layer > 1 && layer < extent.layer; ++layer) {
    labels.add_text(square_side * (layer * (2 * extent.column + 2) + extent.column) / 2,
                    figure.height + square_side / 2, 14, "", fmt::format("layer {}", layer + 1));
  }
  figure.height += extent.layer > 1 ? square_side : 0;
  figure.elements += labels.elements;
  return figure;
}

Layout empty_layout(Lattice lattice, const puzzles::Cells& cells) {
  Layout layout{bounds(cells).second, {}, {}, lattice};
  for (const Point cell : cells) layout.pieces[cell] = Layout::empty;
  return layout;
}

}  // namespace

Figure to_svg(const Layout& layout) {
  constexpr std::size_t longest_label = 3;
  const PieceLetters letters(layout);
  const bool has_legend =
      !letters.legend.empty() && std::ranges::any_of(layout.names, [](const std::string& name) {
        return name.size() > longest_label;
      });
  std::vector<PieceLook> looks;
  for (std::size_t piece = 0; piece < layout.names.size(); ++piece)
    looks.push_back(
        look_of(piece, has_legend ? letters.letters.substr(piece, 1) : layout.names[piece]));
  Figure figure = draw_layers(layout, looks, false);
  if (layout.lattice == Lattice::square && layout.extent.layer > 1)
    figure.add_below(draw_solid(layout, looks));
  for (std::size_t i = 0; has_legend && i < letters.legend.size(); ++i) {
    Figure line{9 * static_cast<int>(letters.legend[i].size()), 10, ""};
    line.add_text(0, 5, 14, R"(text-anchor="start")", letters.legend[i]);
    figure.add_below(line);
  }
  return figure;
}

Figure to_svg(const puzzles::Board& board, const Marks& marks) {
  Layout layout = empty_layout(board.lattice, board.cells);
  std::vector<PieceLook> looks;
  std::map<std::string, int> numbers;
  for (const auto& [point, mark] : marks) {
    const auto [entry, is_new] = numbers.emplace(mark, numbers.size());
    if (is_new) looks.push_back(look_of(looks.size(), mark));
    layout.pieces[point] = entry->second;
  }
  return draw_layers(layout, looks, true);
}

Figure to_svg(const puzzles::Piece& piece) {
  Layout layout = empty_layout(piece.lattice, piece.cells);
  for (auto& [cell, number] : layout.pieces) number = 0;
  return draw_layers(layout, std::array{look_of(0, piece.name)}, false);
}

}  // namespace dlx::draw
