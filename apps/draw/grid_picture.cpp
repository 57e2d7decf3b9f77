#include "draw/grid_picture.hpp"

#include <dlx/scoring/weights.hpp>

#include <fmt/format.h>

#include <array>

namespace dlx::draw {
namespace {

/// From the rim inwards.
constexpr std::array<int, 5> terminal_rings{255, 180, 153, 217, 227};
constexpr std::array<std::string_view, 5> svg_rings{"#ffffff", "#ecd9bd", "#bfdcf5", "#f7b7b0",
                                                    "#ffe35c"};

std::size_t ring_color(const scoring::Weights& rings, int cell) {
  return static_cast<std::size_t>(rings[cell] - rings.front()) % svg_rings.size();
}

std::string cell_in_terminal(const GridPicture& picture, int cell, std::size_t ring, int width,
                             bool in_color) {
  std::string text =
      fmt::format(" {:>{}} ", cell_text(picture.solution, cell, picture.symbols), width);
  if (!in_color) return text;
  const bool is_given = picture.puzzle.digit(cell) != 0;
  if (!picture.has_rings) return fmt::format("\x1b[{}m{}\x1b[0m", is_given ? "1" : "36", text);
  return fmt::format("\x1b[48;5;{};{}m{}\x1b[0m", terminal_rings[ring],
                     is_given ? "1;38;5;16" : "38;5;19", text);
}

}  // namespace

std::string to_text(const GridPicture& picture, bool in_color) {
  const sudoku::Shape shape = picture.puzzle.shape();
  const int width = picture.symbols.empty() ? 2 : 1;
  const scoring::Weights weights = scoring::ring_weights(shape);
  std::string rule = "+";
  for (int box = 0; box < shape.box_rows(); ++box)
    rule.append(static_cast<std::size_t>(shape.box_columns()) * (width + 2), '-').append("+");
  rule += '\n';
  std::string text;
  for (int row = 0; row < shape.size(); ++row) {
    if (row % shape.box_rows() == 0) text += rule;
    std::string rings = "  ";
    for (int cell = row * shape.size(); cell < (row + 1) * shape.size(); ++cell) {
      if (shape.column(cell) % shape.box_columns() == 0) text += '|';
      text += cell_in_terminal(picture, cell, ring_color(weights, cell), width, in_color);
      rings += fmt::format("{:>3}", weights[cell]);
    }
    text.append("|").append(picture.has_rings && !in_color ? rings : "").append("\n");
  }
  return text + rule;
}

Figure to_svg(const GridPicture& picture) {
  constexpr int side = 40;
  const sudoku::Shape shape = picture.puzzle.shape();
  const scoring::Weights weights = scoring::ring_weights(shape);
  const int span = side * shape.size();
  Figure figure{span, span + (picture.caption.empty() ? 0 : side), ""};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const int x = side * shape.column(cell);
    const int y = side * shape.row(cell);
    if (picture.has_rings) figure.add_square(x, y, side, svg_rings[ring_color(weights, cell)]);
    if (picture.solution.digit(cell) == 0) continue;
    figure.add_text(x + side / 2, y + side / 2, 22,
                    picture.puzzle.digit(cell) != 0 ? R"(font-weight="bold")" : R"(fill="#1f4fb8")",
                    cell_text(picture.solution, cell, picture.symbols));
  }
  std::string thin;
  std::string thick;
  for (int line = 0; line <= shape.size(); ++line) {
    (line % shape.box_rows() == 0 ? thick : thin) += fmt::format("M0 {}h{}", line * side, span);
    (line % shape.box_columns() == 0 ? thick : thin) += fmt::format("M{} 0v{}", line * side, span);
  }
  figure.add_lines(thin, 0.5);
  figure.add_lines(thick, 2);
  if (!picture.caption.empty())
    figure.add_text(span / 2, span + side * 6 / 10, 20, "", picture.caption);
  return figure;
}

}  // namespace dlx::draw
