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

struct Board {
  /// Sorted, and against the axes.
  Cells cells;
  /// By cell: whether it may stay empty.
  std::vector<bool> is_optional;
};

struct Piece {
  std::string name;
  Cells cells;
  /// Nothing for any number.
  std::optional<Multiplicity> copies = Multiplicity{};
};

// Each of these throws `Error` on bad input.

/// The board for "6x10" or "3x4x5", or nothing for other text.
std::optional<Board> box_board(std::string_view size);
Board read_board(std::istream& input, const std::string& name);
/// Nothing if no set has that name.
std::optional<std::vector<Piece>> named_pieces(std::string_view name);
std::vector<Piece> read_pieces(std::istream& input, const std::string& name);

}  // namespace dlx::puzzles
