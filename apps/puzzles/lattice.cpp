// Hexagons are the points of space whose coordinates have one sum. Triangles have one of two sums,
// the lower for those that point up. So the motions of a cube serve all three lattices.
#include <dlx/puzzles/shapes.hpp>

#include <algorithm>
#include <set>

namespace dlx::puzzles {
namespace {

int height_of(Point point) { return point.layer + point.row + point.column; }

}  // namespace

Cells neighbors(Lattice lattice, Point cell) {
  Cells steps{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  if (lattice == Lattice::hexagonal) steps = {{1, -1, 0}, {0, 1, -1}, {-1, 0, 1}};
  Cells cells;
  for (const Point step : steps) cells.insert(cells.end(), {cell + step, cell - step});
  return cells;
}

bool lies_on(Lattice lattice, const Cells& cells) {
  const auto [low, high] = std::ranges::minmax(cells, {}, height_of);
  return lattice == Lattice::square ||
         height_of(high) - height_of(low) <= (lattice == Lattice::triangular ? 1 : 0);
}

Point from_page(Lattice lattice, Point place) {
  if (lattice == Lattice::square) return place;
  const int height = (place.row + place.column) & 1;
  const int column = (place.column + height - place.row) / 2;
  return {column - place.column, place.row, column};
}

Cells on_page(Lattice lattice, const Cells& cells) {
  if (lattice == Lattice::square) return cells;
  Cells places;
  for (const Point cell : cells) places.push_back({0, cell.row, cell.column - cell.layer});
  Point corner = bounds(places).first;
  const Point upright =
      places[std::ranges::min_element(cells, {}, height_of) - cells.begin()] - corner;
  if (lattice == Lattice::triangular) corner.column -= (upright.row + upright.column) & 1;
  for (Point& place : places) place = place - corner;
  return places;
}

std::vector<Motion> motions_of(Lattice lattice, bool may_flip) {
  std::vector<Motion> motions;
  for (Motion motion : Motion::all()) {
    if (lattice == Lattice::square) {
      if (may_flip || motion.keeps_face_up()) motions.push_back(motion);
    } else if (motion.signs[0] == motion.signs[1] && motion.signs[1] == motion.signs[2]) {
      // Reversing all three axes is a half turn of the plane.
      motion.mirrors = !may_flip && motion.mirrors != (motion.signs[0] < 0);
      motions.push_back(motion);
    }
  }
  return motions;
}

std::vector<Cells> orientations(const Piece& piece) {
  std::set<Cells> shapes;
  for (const Motion& motion : motions_of(piece.lattice, piece.may_flip)) {
    if (!motion.mirrors) shapes.insert(normalized(motion(piece.cells)));
  }
  return {shapes.begin(), shapes.end()};
}

}  // namespace dlx::puzzles
