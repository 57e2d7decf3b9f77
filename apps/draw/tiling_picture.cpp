#include "draw/tiling_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

namespace dlx::draw {
namespace {

using puzzles::Layout;
using puzzles::Point;

constexpr std::string_view letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr std::array<int, 12> terminal_colors{217, 153, 228, 157, 183, 216,
                                              123, 218, 192, 147, 223, 152};
constexpr std::array<std::string_view, 12> svg_colors{"#f4a6a0", "#a8d1f5", "#f9e784", "#a9e5b0",
                                                      "#d3b5f0", "#f8bf8a", "#8fe3e0", "#f7b6d8",
                                                      "#d2ec8e", "#aeb4f5", "#e5cfa9", "#b9ccc9"};

/// Pieces go by their names if those are single characters and none is used twice. Otherwise each
/// takes the next letter that no piece touching it has.
std::vector<char> choose_letters(const Layout& layout) {
  std::vector<char> chosen;
  for (const std::string& name : layout.names)
    chosen.push_back(name.size() == 1 && name[0] > ' ' && name[0] < 0x7f && name != "." ? name[0]
                                                                                        : '\0');
  const std::set<char> distinct(chosen.begin(), chosen.end());
  if (distinct.size() == chosen.size() && !distinct.contains('\0')) return chosen;

  std::vector<std::set<int>> touching(chosen.size());
  for (const auto& [point, piece] : layout.pieces) {
    for (const Point step : {Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}}) {
      const int other = layout.at(point + step);
      if (piece >= 0 && other >= 0 && other != piece)
        touching[std::max(piece, other)].insert(std::min(piece, other));
    }
  }
  for (std::size_t piece = 0, next = 0; piece < chosen.size(); ++piece) {
    const auto is_taken = [&] {
      return std::ranges::any_of(touching[piece],
                                 [&](int other) { return chosen[other] == chosen[piece]; });
    };
    for (std::size_t tries = 0; tries == 0 || (tries < letters.size() && is_taken()); ++tries)
      chosen[piece] = letters[next++ % letters.size()];
  }
  return chosen;
}

/// The layers side by side. Each cell is `width` columns wide.
std::string rows_of_cells(Point extent, std::size_t width,
                          const std::function<std::string(Point)>& text_of) {
  std::string text;
  for (int row = 0; row < extent.row; ++row) {
    for (int layer = 0; layer < extent.layer; ++layer) {
      for (int column = 0; column < extent.column; ++column) text += text_of({layer, row, column});
      text.append(width, ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

/// With `names_each_cell` every cell has its piece's name, and otherwise one in each layer.
Figure figure_of(const Layout& layout, bool names_each_cell) {
  constexpr int side = 36;
  const int layer_width = (layout.extent.column + 1) * side;
  const bool is_solid = layout.extent.layer > 1;
  Figure figure{layout.extent.layer * layer_width - side,
                (layout.extent.row + (is_solid ? 1 : 0)) * side, ""};
  std::string outlines;
  std::set<std::pair<int, int>> labelled;  // Layer and piece.
  Figure labels;
  for (const auto& [point, piece] : layout.pieces) {
    const int x = point.layer * layer_width + point.column * side;
    const int y = point.row * side;
    figure.add_square(x, y, side, piece < 0 ? "#eeeeee" : svg_colors[piece % svg_colors.size()]);
    if (layout.at(point + Point{0, -1, 0}) != piece)
      outlines += fmt::format("M{} {}h{}", x, y, side);
    if (layout.at(point + Point{0, 0, -1}) != piece)
      outlines += fmt::format("M{} {}v{}", x, y, side);
    if (layout.at(point + Point{0, 1, 0}) == Layout::outside)
      outlines += fmt::format("M{} {}h{}", x, y + side, side);
    if (layout.at(point + Point{0, 0, 1}) == Layout::outside)
      outlines += fmt::format("M{} {}v{}", x + side, y, side);
    if (piece < 0 || !(names_each_cell || labelled.emplace(point.layer, piece).second)) continue;
    const std::string& name = layout.names[piece];
    labels.add_text(x + side / 2, y + side / 2,
                    std::clamp(48 / static_cast<int>(name.size()), 5, 16), "", name);
  }
  figure.add_lines(outlines, 2);
  for (int layer = 0; is_solid && layer < layout.extent.layer; ++layer) {
    labels.add_text(layer * layer_width + (layer_width - side) / 2, figure.height - side / 2, 14,
                    "", fmt::format("layer {}", layer + 1));
  }
  figure.elements += labels.elements;
  return figure;
}

}  // namespace

std::string to_text(const Layout& layout, bool in_color) {
  const std::vector<char> chosen = choose_letters(layout);
  return rows_of_cells(layout.extent, 2, [&](Point point) -> std::string {
    const int piece = layout.at(point);
    if (piece < 0) return piece == Layout::empty ? ". " : "  ";
    if (!in_color) return {chosen[piece], ' '};
    return fmt::format("\x1b[48;5;{};38;5;16m{} \x1b[0m",
                       terminal_colors[piece % terminal_colors.size()], chosen[piece]);
  });
}

Figure to_svg(const Layout& layout) { return figure_of(layout, false); }

std::string to_text(const puzzles::Board& board, const Marks& marks) {
  std::size_t width = 1;
  for (const auto& [point, mark] : marks) width = std::max(width, mark.size());
  return rows_of_cells(bounds(board.cells).second, width + 1, [&](Point point) {
    const auto mark = marks.find(point);
    const char* const blank = std::ranges::binary_search(board.cells, point) ? "." : "";
    return fmt::format("{:>{}} ", mark != marks.end() ? mark->second : blank, width);
  });
}

Figure to_svg(const puzzles::Board& board, const Marks& marks) {
  Layout layout{bounds(board.cells).second, {}, {}};
  for (const Point cell : board.cells) layout.pieces[cell] = Layout::empty;
  std::map<std::string, int> numbers;
  for (const auto& [point, mark] : marks) {
    const auto [entry, is_new] = numbers.emplace(mark, numbers.size());
    if (is_new) layout.names.push_back(mark);
    layout.pieces[point] = entry->second;
  }
  return figure_of(layout, true);
}

}  // namespace dlx::draw
