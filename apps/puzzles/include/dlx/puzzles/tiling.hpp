#pragma once

#include <dlx/puzzles/shapes.hpp>
#include <dlx/puzzles/symmetry.hpp>

#include <map>
#include <optional>

namespace dlx::puzzles {

/// Over all placements of all pieces.
inline constexpr std::size_t max_placed_cells = 50'000'000;

/// One tiling: which piece lies on each cell.
struct Layout {
  static constexpr int empty = -1;
  static constexpr int outside = -2;

  [[nodiscard]] int at(Point point) const {
    const auto found = pieces.find(point);
    return found == pieces.end() ? outside : found->second;
  }

  Point extent;
  /// An index into `names`, which has an entry for each copy, or `empty`.
  std::map<Point, int> pieces;
  std::vector<std::string> names;
};

/// Says why, if no choice of the pieces has the area of the board.
std::optional<std::string> area_mismatch(const Board& board, const std::vector<Piece>& pieces);

/// An item for each cell and each counted piece, and an option for each placement. A cell that may
/// stay empty has one more option, which holds it alone.
class Tiling {
 public:
  /// Throws `Error` past the limit, or if a solid board may not flip.
  Tiling(Board board, std::vector<Piece> pieces, bool may_flip = true);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  /// Its cells are the first items, in their order.
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Layout layout(const Cover& cover) const;
  [[nodiscard]] Symmetries symmetries() const;

 private:
  static constexpr int no_piece = -1;

  [[nodiscard]] std::vector<Cells> orientations(const Cells& cells) const;
  [[nodiscard]] std::size_t slot(Point point) const;
  [[nodiscard]] std::optional<ItemId> cell_at(Point point) const;
  [[nodiscard]] std::vector<ItemId> cells_of(OptionId option) const;
  void add_placements(int piece, const Cells& shape, std::optional<ItemId> piece_item);
  [[nodiscard]] std::optional<std::vector<int>> mirror_partners() const;
  [[nodiscard]] std::optional<std::vector<ItemId>> cell_images(const Motion& motion) const;

  Board board_;
  std::vector<Piece> pieces_;
  /// The turns that a piece may make, and their mirror images.
  std::vector<Motion> motions_;
  Point extent_;
  /// By slot in the box around the board. Cell n is item n.
  std::vector<std::optional<ItemId>> cell_items_;
  Problem problem_;
  std::vector<int> piece_of_option_;
};

}  // namespace dlx::puzzles
