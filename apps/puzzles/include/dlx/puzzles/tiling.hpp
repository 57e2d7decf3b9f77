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

  [[nodiscard]] Cells cells() const;

  Point extent;
  /// An index into `names`, which has an entry for each copy, or `empty`.
  std::map<Point, int> pieces;
  std::vector<std::string> names;
  Lattice lattice = Lattice::square;
  /// Whether the puzzle has only copies of one piece.
  bool has_one_kind = false;
};

/// Says why, if no choice of the pieces has the area of the board.
std::optional<std::string> area_mismatch(const Board& board, const std::vector<Piece>& pieces);

/// An item for each cell and each counted piece, and an option for each placement. A cell that may
/// stay empty has one more option, which holds it alone.
class Tiling {
 public:
  /// Throws `Error` past the limit, if a piece in a solid board may not flip, or if the letters of
  /// the board do not have the shapes of their pieces.
  Tiling(Board board, std::vector<Piece> pieces, bool may_flip = true);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  /// Its cells are the first items, in their order.
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Layout layout(const Cover& cover) const;
  [[nodiscard]] Symmetries symmetries() const;
  /// Those that make no mirror image. A flat board is only turned in its plane.
  [[nodiscard]] Symmetries rotations() const;
  /// Its place among the pieces. Nothing for the option of a cell that stays empty.
  [[nodiscard]] std::optional<std::size_t> piece_of(OptionId option) const;

 private:
  [[nodiscard]] Symmetries symmetries_among(const std::vector<Motion>& motions) const;
  static constexpr int no_piece = -1;

  void add_cells();
  void check_letters() const;
  [[nodiscard]] char letter_at(ItemId cell) const {
    return board_.letters.empty() ? '\0' : board_.letters[cell];
  }
  [[nodiscard]] std::size_t slot(Point point) const;
  [[nodiscard]] std::optional<ItemId> cell_at(Point point) const;
  [[nodiscard]] std::vector<ItemId> cells_of(OptionId option) const;
  void add_placements(int piece, const Cells& shape, std::optional<ItemId> piece_item);
  [[nodiscard]] std::optional<std::vector<int>> mirror_partners(const Motion& mirror) const;
  [[nodiscard]] std::optional<std::vector<ItemId>> cell_images(const Motion& motion) const;

  Board board_;
  std::vector<Piece> pieces_;
  Point extent_;
  /// By slot in the box around the board. Cell n is item n.
  std::vector<std::optional<ItemId>> cell_items_;
  Problem problem_;
  std::vector<int> piece_of_option_;
};

struct SubsetQuery {
  /// How many pieces to choose, each at most as often as it has copies.
  std::size_t size = 0;
  bool up_to_symmetry = false;
  bool rotations_only = false;
};

struct Subset {
  /// Places among the pieces, in ascending order.
  std::vector<std::size_t> pieces;
  std::uint64_t tilings = 0;
};

/// Each choice of pieces that fills the board. It visits all their tilings.
Result<std::vector<Subset>> count_subsets(const Board& board, std::vector<Piece> pieces,
                                          const Settings& settings, const SubsetQuery& query);

}  // namespace dlx::puzzles
