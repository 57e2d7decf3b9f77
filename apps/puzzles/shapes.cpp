#include <dlx/puzzles/shapes.hpp>

#include <algorithm>
#include <array>

namespace dlx::puzzles {

std::pair<Point, Point> bounds(const Cells& cells) {
  Point low = cells.front();
  Point high = low;
  for (const auto [layer, row, column] : cells) {
    low = {std::min(low.layer, layer), std::min(low.row, row), std::min(low.column, column)};
    high = {std::max(high.layer, layer), std::max(high.row, row), std::max(high.column, column)};
  }
  return {low, high + Point{1, 1, 1}};
}

Cells normalized(Cells cells) {
  const Point low = bounds(cells).first;
  for (Point& cell : cells) cell = cell - low;
  std::ranges::sort(cells);
  return cells;
}

Point Motion::operator()(Point point) const {
  const std::array from{point.layer, point.row, point.column};
  return {signs[0] * from[axes[0]], signs[1] * from[axes[1]], signs[2] * from[axes[2]]};
}

Cells Motion::operator()(Cells cells) const {
  for (Point& cell : cells) cell = (*this)(cell);
  return cells;
}

std::vector<Motion> Motion::all() {
  std::vector<Motion> motions;
  std::array axes{0, 1, 2};
  do {
    const bool swaps_axes = axes[1] != (axes[0] + 1) % 3;
    for (int reversed = 0; reversed < 8; ++reversed) {
      const std::array signs{1 - (reversed & 4) / 2, 1 - (reversed & 2), 1 - 2 * (reversed & 1)};
      motions.push_back({axes, signs, swaps_axes != (signs[0] * signs[1] * signs[2] < 0)});
    }
  } while (std::ranges::next_permutation(axes).found);
  return motions;
}

}  // namespace dlx::puzzles
