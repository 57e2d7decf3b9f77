#include "draw/solid_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dlx::draw {
namespace {

using puzzles::Point;

/// One step along each axis, on the page. The first layer is at the bottom, and no step hides
/// another.
constexpr Pixel to_next_column{22, 8};
constexpr Pixel to_next_row{-14, 12};
constexpr Pixel to_next_layer{0, -24};

Pixel project(Point point) {
  return point.column * to_next_column + point.row * to_next_row + point.layer * to_next_layer;
}

/// Some cubes, and the rectangle that they take on the page.
struct Sprite {
  void add(Point cube, int piece) {
    const Pixel corner = project(cube);
    const Pixel least = corner + Pixel{to_next_row.x, to_next_layer.y};
    const Pixel most = corner + Pixel{to_next_column.x, to_next_column.y + to_next_row.y};
    low = cubes.empty() ? least : Pixel{std::min(low.x, least.x), std::min(low.y, least.y)};
    high = cubes.empty() ? most : Pixel{std::max(high.x, most.x), std::max(high.y, most.y)};
    cubes.emplace_back(cube, piece);
  }
  [[nodiscard]] Pixel twice_middle() const { return low + high + 2 * shift; }

  /// In ascending order, which is also from back to front.
  std::vector<std::pair<Point, int>> cubes;
  Pixel low;
  Pixel high;
  Pixel shift;
};

void add_sprite(Figure& figure, const Sprite& sprite, std::span<const PieceLook> looks) {
  for (const auto& [cube, piece] : sprite.cubes) {
    const Pixel front = project(cube + Point{1, 1, 1}) + sprite.shift;
    const auto add_face = [&, look = &looks[piece]](Pixel a, Pixel b, double shade) {
      const std::string path = fmt::format("M{} {}l{} {} {} {} {} {}z", front.x, front.y, -a.x,
                                           -a.y, -b.x, -b.y, a.x, a.y);
      figure.add_path(path, "", look->color);
      figure.add_path(
          path, fmt::format(R"(fill-opacity="{}" stroke="#20242c" stroke-linejoin="round")", shade),
          "#000000");
    };
    add_face(to_next_column, to_next_row, 0);
    add_face(to_next_column, to_next_layer, 0.12);
    add_face(to_next_row, to_next_layer, 0.28);
  }
}

/// Moves two apart along the line between their middles, if they are too near.
bool push_apart(Sprite& a, Sprite& b) {
  constexpr int gap = 8;
  const Pixel apart = b.twice_middle() - a.twice_middle();
  const Pixel room = a.high - a.low + b.high - b.low;
  if (std::abs(apart.x) >= room.x + 2 * gap || std::abs(apart.y) >= room.y + 2 * gap) return false;
  const double angle = std::atan2(apart.y, apart.x);
  const Pixel step{static_cast<int>(std::lround(4 * std::cos(angle))),
                   static_cast<int>(std::lround(4 * std::sin(angle)))};
  a.shift = a.shift - step;
  b.shift = b.shift + step;
  return true;
}

void pull_apart(std::vector<Sprite>& sprites) {
  for (Sprite& sprite : sprites) sprite.shift = sprite.twice_middle() / 2;
  // With very many pieces that takes too long, and some stay hidden.
  constexpr std::size_t most_pushes = 20'000'000;
  for (std::size_t pushes = 0, moved = 1;
       moved > 0 && (pushes += sprites.size() * sprites.size()) < most_pushes;) {
    moved = 0;
    for (std::size_t i = 0; i < sprites.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) moved += push_apart(sprites[j], sprites[i]) ? 1 : 0;
    }
  }
}

}  // namespace

Figure draw_solid(const puzzles::Layout& layout, std::span<const PieceLook> looks) {
  Sprite whole;
  std::vector<Sprite> sprites(layout.names.size());
  for (const auto& [cube, piece] : layout.pieces) {
    if (piece < 0) continue;
    whole.add(cube, piece);
    sprites[piece].add(cube, piece);
  }
  if (sprites.empty()) return {};
  pull_apart(sprites);
  Pixel low = sprites.front().low + sprites.front().shift;
  Pixel high = low;
  for (const Sprite& sprite : sprites) {
    low = {std::min(low.x, sprite.low.x + sprite.shift.x),
           std::min(low.y, sprite.low.y + sprite.shift.y)};
    high = {std::max(high.x, sprite.high.x + sprite.shift.x),
            std::max(high.y, sprite.high.y + sprite.shift.y)};
  }
  const Pixel size = whole.high - whole.low;
  const int left = size.x + 40;
  Figure figure{left + high.x - low.x, std::max(size.y, high.y - low.y), ""};
  whole.shift = Pixel{0, (figure.height - size.y) / 2} - whole.low;
  add_sprite(figure, whole, looks);
  for (Sprite& sprite : sprites) {
    sprite.shift = sprite.shift - low + Pixel{left, 0};
    add_sprite(figure, sprite, looks);
    const auto [top, piece] = sprite.cubes.back();
    const Pixel face =
        project(top + Point{1, 0, 0}) + (to_next_column + to_next_row) / 2 + sprite.shift;
    figure.add_text(face.x, face.y, 12, "", looks[piece].label);
  }
  return figure;
}

}  // namespace dlx::draw
