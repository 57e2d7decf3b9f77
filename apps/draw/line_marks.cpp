#include "draw/line_marks.hpp"

#include <dlx/sudoku/writer.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dlx::draw {
namespace {

using sudoku::Rule;
using sudoku::Shape;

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

void add_shaft(Figure& figure, Shape shape, const Rule& rule) {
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
  add_round_line(figure, path, 2, color_of(rule));
}

bool joins_circles(const Rule& rule) {
  return rule.name == "between-line" || rule.name == "double-arrow";
}

void add_circle(Figure& figure, Shape shape, std::span<const int> cells, std::string_view color) {
  add_round_line(figure, path_through(shape, cells), 33, color);
  add_round_line(figure, path_through(shape, cells), 29, "#ffffff");
}

void add_thick_line(Figure& figure, Shape shape, const Rule& rule) {
  const bool has_bulb = rule.name.ends_with("thermometer");
  add_round_line(figure, path_through(shape, rule.cells), has_bulb ? 11 : 8, color_of(rule));
  const auto [x, y] = center(shape, rule.cells.front());
  if (has_bulb) figure.add_dot(x, y, 15, color_of(rule));
  if (rule.name == "whispers" && rule.value != (shape.size() + 1) / 2)
    figure.add_text(x + 13, y - 13, 8, "", fmt::format("\u2265{}", rule.value));
}

}  // namespace

bool is_line(const Rule& rule) {
  return !color_of(rule).empty() && !rule.name.ends_with("-indexer");
}

// Thin lines lie on thick ones, and circles on both.
void add_line_marks(Figure& figure, const sudoku::Grid& puzzle) {
  const Shape shape = puzzle.shape();
  for (const Rule& rule : puzzle.rules()) {
    if (is_line(rule) && rule.name != "arrow" && !joins_circles(rule))
      add_thick_line(figure, shape, rule);
  }
  for (const Rule& rule : puzzle.rules()) {
    if (rule.name == "arrow") add_shaft(figure, shape, rule);
    if (joins_circles(rule))
      add_round_line(figure, path_through(shape, rule.cells), 3, color_of(rule));
  }
  for (const Rule& rule : puzzle.rules()) {
    const std::span<const int> cells = rule.cells;
    if (rule.name == "arrow") add_circle(figure, shape, cells.first(rule.value), color_of(rule));
    if (!joins_circles(rule)) continue;
    add_circle(figure, shape, cells.first(1), color_of(rule));
    add_circle(figure, shape, cells.last(1), color_of(rule));
  }
}

}  // namespace dlx::draw
