#include "draw/grid_picture.hpp"

#include "draw/rule_marks.hpp"

#include <dlx/scoring/weights.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace dlx::draw {
namespace {

void add_rings(Figure& figure, sudoku::Shape shape) {
  // From the rim inwards.
  constexpr std::array<std::string_view, 5> colors{"#ffffff", "#ecd9bd", "#bfdcf5", "#f7b7b0",
                                                   "#ffe35c"};
  const scoring::Weights rings = scoring::ring_weights(shape);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    figure.add_square(
        cell_side * shape.column(cell), cell_side * shape.row(cell), cell_side,
        colors[static_cast<std::size_t>(rings[cell] - rings.front()) % colors.size()]);
  }
}

void add_digits(Figure& figure, const GridPicture& picture, int cell) {
  constexpr std::string_view blue = R"(fill="#1f4fb8")";
  const sudoku::Shape shape = picture.puzzle.shape();
  const int x = cell_side * shape.column(cell) + cell_side / 2;
  const int y = cell_side * shape.row(cell) + cell_side / 2;
  if (const int digit = picture.solution.digit(cell); digit != 0) {
    return figure.add_text(x, y, 22,
                           picture.puzzle.digit(cell) != 0 ? R"(font-weight="bold")" : blue,
                           sudoku::digit_text(digit, picture.symbols));
  }
  // The marks leave room for a cage's sum.
  const int across = shape.size() <= 9 ? 3 : shape.size() <= 16 ? 4 : 5;
  const int step = 27 / across;
  for (int place = 0; picture.shows_marks(cell) && place < shape.size(); ++place) {
    if ((picture.solution.candidates(cell) & sudoku::only(place + 1)) == 0) continue;
    figure.add_text(x + 2 + step * (2 * (place % across) + 1 - across) / 2,
                    y + 3 + step * (2 * (place / across) + 1 - across) / 2, step, blue,
                    sudoku::digit_text(place + 1, picture.symbols));
  }
}

void add_grid_lines(Figure& figure, const sudoku::Grid& puzzle) {
  const int size = puzzle.shape().size();
  std::string thin;
  std::string thick;
  for (int line = 0; line <= size; ++line) {
    thin += fmt::format("M0 {0}h{1}M{0} 0v{1}", line * cell_side, size * cell_side);
    const auto is_wall = [&](int before, int after) {
      return line == 0 || line == size || puzzle.region(before) != puzzle.region(after);
    };
    for (int i = 0; i < size; ++i) {
      if (is_wall((line - 1) * size + i, line * size + i))
        thick += fmt::format("M{} {}h{}", i * cell_side, line * cell_side, cell_side);
      if (is_wall(i * size + line - 1, i * size + line))
        thick += fmt::format("M{} {}v{}", line * cell_side, i * cell_side, cell_side);
    }
  }
  figure.add_lines(thin, 0.5);
  figure.add_lines(thick, 2);
}

}  // namespace

Figure to_svg(const GridPicture& picture) {
  const sudoku::Grid& puzzle = picture.puzzle;
  const int span = cell_side * puzzle.shape().size();
  Figure figure{span, span, ""};
  if (picture.has_rings) add_rings(figure, puzzle.shape());
  add_marks_in_cells(figure, puzzle);
  for (const int cell : picture.stressed) {
    const auto [x, y] = center(puzzle.shape(), cell);
    figure.add_lines(fmt::format("M{} {}h28v28h-28z", x - 14, y - 14), 2, "#d02020");
  }
  for (int cell = 0; cell < puzzle.shape().cells(); ++cell) add_digits(figure, picture, cell);
  add_grid_lines(figure, puzzle);
  add_marks_on_lines(figure, puzzle);
  add_outside_clues(figure, puzzle);
  if (const auto names = unmarked_rules(puzzle); !names.empty()) {
    const std::string text = fmt::format("{}", fmt::join(names, ", "));
    figure.add_text(figure.width / 2, figure.height + 14,
                    std::min(13, 2 * span / static_cast<int>(text.size())), "", text);
    figure.height += 20;
  }
  if (picture.caption.empty()) return figure;
  figure.add_text(figure.width / 2, figure.height + cell_side * 6 / 10, 20, "", picture.caption);
  figure.height += cell_side;
  return figure;
}

}  // namespace dlx::draw
