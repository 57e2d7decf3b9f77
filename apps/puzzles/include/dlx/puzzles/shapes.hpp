#pragma once

#include <dlx/problem.hpp>

#include <array>
#include <compare>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace dlx::puzzles {

/// Of the box around a board or a piece.
inline constexpr std::size_t max_cells = 1'000'000;
inline constexpr std::size_t max_pieces = 10'000;

struct Point {
  int layer = 0;
  int row = 0;
  int column = 0;

  friend auto operator<=>(Point, Point) = default;
  friend Point operator+(Point a, Point b) {
    return {a.layer + b.layer, a.row + b.row, a.column + b.column};
  }
  friend Point operator-(Point a, Point b) {
    return {a.layer - b.layer, a.row - b.row, a.column - b.column};
  }
};
using Cells = std::vector<Point>;

/// The least coordinates of `cells`, and one more than the greatest.
std::pair<Point, Point> bounds(const Cells& cells);
/// Moved against the axes and sorted, so that equal shapes are equal.
Cells normalized(Cells cells);

/// One of the 48 ways to permute and reverse the axes.
struct Motion {
  std::array<int, 3> axes;
  std::array<int, 3> signs;
  bool mirrors = false;

  [[nodiscard]] Point operator()(Point point) const;
  [[nodiscard]] Cells operator()(Cells cells) const;
  [[nodiscard]] bool keeps_face_up() const { return axes[0] == 0 && signs[0] == 1; }
  static std::vector<Motion> all();
};

/// The shape of the cells. Hexagons and triangles are points of space too: those whose coordinates
/// have one sum, or one of two.
enum class Lattice { square, hexagonal, triangular };

bool lies_on(Lattice lattice, const Cells& cells);
/// Those that share a side with it. Half of those of a triangle are off its lattice.
Cells neighbors(Lattice lattice, Point cell);
/// The turns that a piece may make, and their mirror images.
std::vector<Motion> motions_of(Lattice lattice, bool may_flip);

/// Between cells and the rows and columns of a drawing. Hexagons take every other column. A
/// triangle points up where its row and column add up to an even number.
Point from_page(Lattice lattice, Point place);
Cells on_page(Lattice lattice, const Cells& cells);

struct Board {
  /// Sorted, and against the axes.
  Cells cells;
  /// By cell: whether it may stay empty.
  std::vector<bool> is_optional;
  Lattice lattice = Lattice::square;
  /// By cell: the name of the piece that must lie on it, or 0. Empty if there is none at all.
  std::string letters{};
};

struct Piece {
  std::string name;
  Cells cells;
  /// Nothing for any number.
  std::optional<Multiplicity> copies = Multiplicity{};
  Lattice lattice = Lattice::square;
  bool may_flip = true;
};

/// Each normalized, and in ascending order.
std::vector<Cells> orientations(const Piece& piece);

// Each of these throws `Error` on bad input.

/// The board for "6x10" or "3x4x5", or nothing for other text. It is a parallelogram of hexagons,
/// or of pairs of triangles.
std::optional<Board> box_board(std::string_view size, Lattice lattice = Lattice::square);
/// The board has the lattice of the pieces, and may have their names as letters.
Board read_board(std::istream& input, const std::string& name,
                 const std::vector<Piece>& pieces = {});
/// As in "soma" or "pentominoes:FILNP+tetrominoes". Nothing if it does not start with a set's name.
std::optional<std::vector<Piece>> named_pieces(std::string_view name);
std::vector<Piece> read_pieces(std::istream& input, const std::string& name,
                               Lattice lattice = Lattice::square);
/// "3", "0:2" or "any".
std::optional<Multiplicity> parse_copies(std::string_view text);

}  // namespace dlx::puzzles
