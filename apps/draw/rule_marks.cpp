#include "draw/rule_marks.hpp"

#include "draw/grid_picture.hpp"
#include "draw/line_marks.hpp"

#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/writer.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace dlx::draw {
namespace {

using sudoku::Rule;
using sudoku::Shape;

constexpr std::string_view pale = "#d3d6db";

void add_shade(Figure& figure, Shape shape, const std::vector<int>& cells, std::string_view color) {
  std::string path;
  for (const int cell : cells) {
    path += fmt::format("M{0} {1}h{2}v{2}h-{2}z", cell_side * shape.column(cell),
                        cell_side * shape.row(cell), cell_side);
  }
  figure.add_path(path, R"(fill-opacity="0.3")", color);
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

/// A tip at each side that has a cell to be compared with.
void add_tips(Figure& figure, const sudoku::Grid& puzzle, const Rule& rule) {
  const Shape shape = puzzle.shape();
  const Pixel middle = center(shape, rule.cells.front());
  figure.add_square(middle.x - cell_side / 2, middle.y - cell_side / 2, cell_side, "#e4e6ea");
  const auto [base, tip] = rule.name == "maximum" ? std::pair(14, 18) : std::pair(18, 14);
  std::string path;
  for (const Pixel out : {Pixel{0, -1}, Pixel{1, 0}, Pixel{0, 1}, Pixel{-1, 0}}) {
    const Pixel beyond = middle + cell_side * out;
    const auto is_there = [&](const Rule& other) {
      return other.name == rule.name && center(shape, other.cells.front()) == beyond;
    };
    if (std::min(beyond.x, beyond.y) < 0 ||
        std::max(beyond.x, beyond.y) > cell_side * shape.size() ||
        std::ranges::any_of(puzzle.rules(), is_there))
      continue;
    const Pixel wing = 4 * Pixel{out.y, out.x};
    const std::array points{middle + base * out - wing, middle + tip * out,
                            middle + base * out + wing};
    for (const Pixel& point : points)
      path += fmt::format("{}{} {}", &point == points.data() ? 'M' : 'L', point.x, point.y);
  }
  figure.add_lines(path, 1);
}

void add_quadruple(Figure& figure, Shape shape, const Rule& rule) {
  Pixel corner;
  for (const int cell : rule.cells) corner = corner + center(shape, cell);
  corner = corner / static_cast<int>(rule.cells.size());
  figure.add_dot(corner.x, corner.y, 13, "#20242c");
  figure.add_dot(corner.x, corner.y, 12, "#ffffff");
  const std::span<const int> digits = rule.more;
  const std::size_t above = std::min<std::size_t>(digits.size(), 2);
  const int size = shape.size() > 9 ? 7 : 9;
  figure.add_text(corner.x, corner.y - (digits.size() > 2 ? 4 : 0), size, "",
                  fmt::format("{}", fmt::join(digits.first(above), " ")));
  if (digits.size() > 2)
    figure.add_text(corner.x, corner.y + 5, size, "",
                    fmt::format("{}", fmt::join(digits.subspan(2), " ")));
}

/// Clues of several kinds may share a place, and then stand behind each other.
void add_outside_clue(Figure& figure, Shape shape, const Rule& rule, std::vector<Pixel>& taken) {
  const Pixel first = center(shape, rule.cells.front());
  const bool is_diagonal = rule.name == "little-killer";
  const Pixel step = is_diagonal ? Pixel{rule.more.at(1), rule.more.at(0)}
                                 : (center(shape, rule.cells.at(1)) - first) / cell_side;
  Pixel place = first - cell_side * step;
  while (std::ranges::count(taken, place) != 0) place = place - cell_side * step;
  taken.push_back(place);
  if (is_diagonal) {
    const Pixel tip = place + 17 * step;
    figure.add_lines(
        fmt::format("M{} {}L{} {}m{} 0H{}v{}", place.x + 10 * step.x, place.y + 10 * step.y, tip.x,
                    tip.y, -5 * step.x, tip.x, -5 * step.y),
        1);
  } else if (rule.name == "x-sum") {
    figure.add_dot(place.x, place.y, 14, "#20242c");
    figure.add_dot(place.x, place.y, 13, "#ffffff");
  } else if (rule.name == "skyscraper") {
    figure.add_lines(fmt::format("M{} {}h22v28h-22z", place.x - 11, place.y - 14), 1);
  }
  figure.add_text(place.x, place.y, 16, "", std::to_string(rule.value));
}

}  // namespace

bool is_outside(const Rule& rule) {
  return rule.name == "little-killer" || rule.name == "sandwich" || rule.name == "x-sum" ||
         rule.name == "skyscraper";
}

std::string mark_text(const Rule& rule, Shape shape) {
  std::vector<std::string> cells;
  cells.reserve(rule.cells.size());
  for (const int cell : rule.cells) cells.push_back(shape.cell_name(cell));
  if (is_outside(rule) && cells.size() > 1) cells = {cells.front() + '-' + cells.back()};
  std::string text = fmt::format("{}:{}", printable(rule.name), fmt::join(cells, ","));
  if (rule.name == "quadruple") return fmt::format("{}={}", text, fmt::join(rule.more, ","));
  return is_outside(rule) || (rule.value != 0 && rule.name != "arrow")
             ? fmt::format("{}={}", text, rule.value)
             : text;
}

std::vector<std::vector<int>> shaded_areas(const Rule& rule, Shape shape) {
  if (rule.name == "windoku") return sudoku::rules::windows(shape);
  if (rule.name == "extra-region" || rule.name == "clone") return {rule.cells};
  return {};
}

void add_marks_in_cells(Figure& figure, const sudoku::Grid& puzzle) {
  constexpr std::array<std::string_view, 8> colors{"#4e9bd8", "#e8a33d", "#5cb85c", "#d9605a",
                                                   "#9b7bd0", "#8a8f98", "#e3dc20", "#20c8c8"};
  const Shape shape = puzzle.shape();
  std::size_t shades = 0;
  for (const Rule& rule : puzzle.rules()) {
    if (rule.name == "minimum" || rule.name == "maximum") add_tips(figure, puzzle, rule);
  }
  for (const Rule& rule : puzzle.rules()) {
    const auto areas = shaded_areas(rule, shape);
    for (const auto& cells : areas) add_shade(figure, shape, cells, colors[shades % colors.size()]);
    shades += areas.empty() ? 0 : 1;
    if (rule.name.ends_with("-indexer")) add_shade(figure, shape, rule.cells, color_of(rule));
    const auto [x, y] = center(shape, rule.cells.empty() ? 0 : rule.cells.front());
    if (rule.name == "odd") figure.add_dot(x, y, 15, pale);
    if (rule.name == "even") figure.add_square(x - 14, y - 14, 28, pale);
  }
  add_line_marks(figure, puzzle);
  const int span = cell_side * shape.size();
  for (const Rule& rule : puzzle.rules()) {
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
    if (rule.name == "quadruple") add_quadruple(figure, puzzle.shape(), rule);
  }
}

void add_outside_clues(Figure& figure, const sudoku::Grid& puzzle) {
  std::vector<Pixel> places;
  for (const Rule& rule : puzzle.rules()) {
    if (is_outside(rule)) add_outside_clue(figure, puzzle.shape(), rule, places);
  }
  int margin = 0;
  for (const auto [x, y] : places)
    margin = std::max({margin, -x, -y, x - figure.width, y - figure.height});
  if (margin > 0) figure.add_margin(margin + cell_side / 2);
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
