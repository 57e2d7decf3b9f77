#include "draw/rule_marks.hpp"

#include "draw/grid_picture.hpp"

#include <dlx/sudoku/rules.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace dlx::draw {
namespace {

using sudoku::Rule;
using sudoku::Shape;

Pixel center(Shape shape, int cell) {
  return {cell_side * shape.column(cell) + cell_side / 2,
          cell_side * shape.row(cell) + cell_side / 2};
}

/// It has some length even through one cell, so that round ends make a dot.
std::string path_through(Shape shape, std::span<const int> cells) {
  std::string path;
  for (const int cell : cells)
    path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', center(shape, cell).x,
                        center(shape, cell).y);
  return path + "h.01";
}

void add_round_line(Figure& figure, std::string_view path, double thickness,
                    std::string_view color) {
  figure.add_path(path, fmt::format(R"(stroke="{}" stroke-width="{}" stroke-linecap="round" )"
                                    R"(stroke-linejoin="round")",
                                    color, thickness));
}

void add_shade(Figure& figure, Shape shape, const std::vector<int>& cells, std::size_t number) {
  constexpr std::array<std::string_view, 6> colors{"#4e9bd8", "#e8a33d", "#5cb85c",
                                                   "#d9605a", "#9b7bd0", "#8a8f98"};
  std::string path;
  for (const int cell : cells) {
    path += fmt::format("M{0} {1}h{2}v{2}h-{2}z", cell_side * shape.column(cell),
                        cell_side * shape.row(cell), cell_side);
  }
  figure.add_path(path, R"(fill-opacity="0.25")", colors[number % colors.size()]);
}

void add_arrow(Figure& figure, Shape shape, const Rule& rule) {
  constexpr std::string_view grey = "#9aa0a8";
  const auto circle = std::span(rule.cells).first(rule.value);
  std::vector<int> shaft(rule.cells.begin() + rule.value, rule.cells.end());
  const auto distance = [&](int cell) {
    const auto [x, y] = center(shape, cell);
    return std::hypot(x - center(shape, shaft.front()).x, y - center(shape, shaft.front()).y);
  };
  shaft.insert(shaft.begin(), std::ranges::min(circle, {}, distance));
  const Pixel tip = center(shape, shaft.back());
  const Pixel before = center(shape, shaft[shaft.size() - 2]);
  const double angle = std::atan2(before.y - tip.y, before.x - tip.x);
  std::string path = path_through(shape, shaft);
  for (const double turn : {-0.6, 0.6}) {
    path += fmt::format("M{} {}l{:.1f} {:.1f}", tip.x, tip.y, 11 * std::cos(angle + turn),
                        11 * std::sin(angle + turn));
  }
  add_round_line(figure, path, 2, grey);
  add_round_line(figure, path_through(shape, circle), 33, grey);
  add_round_line(figure, path_through(shape, circle), 29, "#ffffff");
}

/// A dashed line runs just inside the cage.
void add_cage(Figure& figure, Shape shape, const Rule& rule) {
  constexpr int reach = cell_side / 2 - 3;
  const auto has = [&](int x, int y) {
    return std::ranges::any_of(rule.cells, [&](int cell) {
      return center(shape, cell).x == x && center(shape, cell).y == y;
    });
  };
  std::string path;
  for (const int cell : rule.cells) {
    const Pixel middle = center(shape, cell);
    for (const Pixel out : {Pixel{0, -1}, Pixel{1, 0}, Pixel{0, 1}, Pixel{-1, 0}}) {
      const Pixel beyond{middle.x + cell_side * out.x, middle.y + cell_side * out.y};
      for (const int way : {-1, 1}) {
        if (has(beyond.x, beyond.y)) break;
        const Pixel along{way * out.y, way * out.x};
        const auto goes_on = [&](Pixel from) {
          return has(from.x + cell_side * along.x, from.y + cell_side * along.y);
        };
        const int length = !goes_on(middle)  ? reach
                           : goes_on(beyond) ? cell_side - reach
                                             : cell_side / 2;
        path +=
            fmt::format("{}{} {}", way < 0 ? 'M' : 'L', middle.x + reach * out.x + length * along.x,
                        middle.y + reach * out.y + length * along.y);
      }
    }
  }
  figure.add_path(path, R"(stroke="#20242c" stroke-width="0.8" stroke-dasharray="2.5 2.5")");
  if (rule.value == 0) return;
  const auto [x, y] = center(shape, std::ranges::min(rule.cells));
  const std::string sum = std::to_string(rule.value);
  figure.add_rectangle(x - reach - 1, y - reach - 1, 2 + 5 * static_cast<int>(sum.size()), 10,
                       "#ffffff");
  figure.add_text(x - reach, y - reach + 4, 9, R"(text-anchor="start")", sum);
}

void add_pair_mark(Figure& figure, Shape shape, const Rule& rule) {
  const int x = (center(shape, rule.cells[0]).x + center(shape, rule.cells[1]).x) / 2;
  const int y = (center(shape, rule.cells[0]).y + center(shape, rule.cells[1]).y) / 2;
  if (rule.name == "xv") {
    figure.add_dot(x, y, 6, "#ffffff");
    return figure.add_text(x, y, 13, R"(font-weight="bold")", rule.value == 10 ? "X" : "V");
  }
  const bool is_white = rule.name == "white-dot";
  const bool is_usual = rule.value == (is_white ? 1 : 2);
  const int radius = is_usual ? 5 : 7;
  figure.add_dot(x, y, radius, "#20242c");
  if (is_white) figure.add_dot(x, y, radius - 1, "#ffffff");
  if (!is_usual)
    figure.add_text(x, y, 9, is_white ? "" : R"(fill="#ffffff")", std::to_string(rule.value));
}

}  // namespace

std::vector<std::vector<int>> shaded_areas(const Rule& rule, Shape shape) {
  if (rule.name == "windoku") return sudoku::rules::windows(shape);
  if (rule.name == "extra-region") return {rule.cells};
  return {};
}

void add_marks_in_cells(Figure& figure, const sudoku::Grid& puzzle) {
  constexpr std::string_view grey = "#d3d6db";
  const Shape shape = puzzle.shape();
  std::size_t shades = 0;
  for (const Rule& rule : puzzle.rules()) {
    const auto areas = shaded_areas(rule, shape);
    for (const auto& cells : areas) add_shade(figure, shape, cells, shades);
    shades += areas.empty() ? 0 : 1;
    const auto [x, y] = center(shape, rule.cells.empty() ? 0 : rule.cells.front());
    if (rule.name == "thermometer")
      add_round_line(figure, path_through(shape, rule.cells), 11, grey);
    if (rule.name == "odd" || rule.name == "thermometer") figure.add_dot(x, y, 15, grey);
    if (rule.name == "even") figure.add_square(x - 14, y - 14, 28, grey);
  }
  const int span = cell_side * shape.size();
  for (const Rule& rule : puzzle.rules()) {
    if (rule.name == "arrow") add_arrow(figure, shape, rule);
    if (rule.name == "cage") add_cage(figure, shape, rule);
    if (rule.name != "diagonal") continue;
    const int top = rule.value > 0 ? 0 : span;
    figure.add_lines(fmt::format("M{} 0L{} {}", top, span - top, span), 1.2, "#6fb1e4");
  }
}

void add_marks_on_lines(Figure& figure, const sudoku::Grid& puzzle) {
  for (const Rule& rule : puzzle.rules()) {
    if (rule.name == "xv" || rule.name.ends_with("-dot"))
      add_pair_mark(figure, puzzle.shape(), rule);
  }
}

std::vector<std::string> unmarked_rules(const sudoku::Grid& puzzle) {
  std::vector<std::string> names;
  for (const Rule& rule : puzzle.rules()) {
    if (rule.cells.empty() && rule.name != "diagonal" && rule.name != "windoku")
      names.push_back(rule.name);
  }
  return names;
}

}  // namespace dlx::draw
