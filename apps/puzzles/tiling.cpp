#include <dlx/puzzles/tiling.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace dlx::puzzles {
namespace {

std::string range_text(std::uint64_t least, std::uint64_t most) {
  return least == most ? std::to_string(least) : fmt::format("{} to {}", least, most);
}

void check_shape(const Cells& cells, std::string_view what) {
  const auto is_far = [](Point point) {
    return std::min({point.layer, point.row, point.column}) < -int{max_cells} ||
           std::max({point.layer, point.row, point.column}) > int{max_cells};
  };
  if (cells.empty() || std::ranges::any_of(cells, is_far) ||
      std::set(cells.begin(), cells.end()).size() != cells.size())
    throw Error(fmt::format("{} needs distinct cells, with coordinates of at most {}; correct it",
                            what, max_cells));
}

void check(const Board& board, const std::vector<Piece>& pieces) {
  check_shape(board.cells, "the board");
  if (board.cells != normalized(board.cells) || board.is_optional.size() != board.cells.size() ||
      (!board.letters.empty() && board.letters.size() != board.cells.size()) ||
      !lies_on(board.lattice, board.cells))
    throw Error("a board needs normalized cells, and an entry in is_optional for each; correct it");
  const auto [layers, rows, columns] = bounds(board.cells).second;
  if (1.0 * layers * rows * columns > max_cells)
    throw Error(fmt::format("the board must span at most {} cells{}; give a smaller one", max_cells,
                            board.lattice == Lattice::square
                                ? ""
                                : ", as a box with a side along each of its three directions"));
  for (const Piece& piece : pieces) {
    check_shape(piece.cells, "piece " + quote(piece.name));
    if (piece.lattice != board.lattice || !lies_on(piece.lattice, piece.cells))
      throw Error(fmt::format("piece {} and the board differ in the shape of their cells",
                              quote(piece.name)));
    if (!piece.may_flip && board.lattice == Lattice::square && layers > 1)
      throw Error(
          "pieces always turn freely in a solid board; drop --no-flip, or the one-sided set");
  }
}

}  // namespace

std::optional<std::string> area_mismatch(const Board& board, const std::vector<Piece>& pieces) {
  check(board, pieces);
  const std::uint64_t room = board.cells.size();
  const auto required = static_cast<std::uint64_t>(std::ranges::count(board.is_optional, false));
  std::uint64_t least = 0;
  std::uint64_t most = 0;
  std::uint64_t step = 0;  // Any two areas of pieces differ by a multiple of this.
  bool is_unbounded = false;
  for (const Piece& piece : pieces) {
    const Multiplicity copies = piece.copies.value_or(Multiplicity{0, max_cells});
    least += copies.least * piece.cells.size();
    most += copies.most * piece.cells.size();
    if (copies.least != copies.most) step = std::gcd(step, piece.cells.size());
    is_unbounded = is_unbounded || !piece.copies;
  }
  const std::uint64_t enough =
      least >= required || step == 0 ? least : least + (required - least + step - 1) / step * step;
  if (enough >= required && enough <= std::min(room, most)) return std::nullopt;
  const std::string area =
      is_unbounded ? fmt::format("{} or more", least) : range_text(least, most);
  return fmt::format("the pieces cover {} cells{} and the board has {}, so there is no tiling",
                     area, step > 1 ? fmt::format(", in steps of {},", step) : "",
                     range_text(required, room));
}

Tiling::Tiling(Board board, std::vector<Piece> pieces, bool may_flip)
    : board_(std::move(board)), pieces_(std::move(pieces)) {
  for (Piece& piece : pieces_) piece.may_flip = piece.may_flip && may_flip;
  check(board_, pieces_);
  extent_ = bounds(board_.cells).second;
  std::vector<std::vector<Cells>> shapes;
  double placed_cells = 0;
  for (const Piece& piece : pieces_) {
    for (const Cells& shape : shapes.emplace_back(orientations(piece))) {
      const auto [layers, rows, columns] = extent_ - bounds(shape).second + Point{1, 1, 1};
      const double places = 1.0 * std::max(layers, 0) * std::max(rows, 0) * std::max(columns, 0);
      placed_cells += std::min(places, static_cast<double>(board_.cells.size())) *
                      static_cast<double>(shape.size());
    }
    if (placed_cells > max_placed_cells) {
      throw Error(
          fmt::format("the placements of these pieces have more than {} cells in all; use a "
                      "smaller board or fewer pieces",
                      max_placed_cells));
    }
  }

  add_cells();
  for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
    std::string name = pieces_[piece].name;
    while (problem_.find_item(name)) name += '\'';
    const auto item = pieces_[piece].copies
                          ? std::optional(problem_.add_primary(name, *pieces_[piece].copies))
                          : std::nullopt;
    for (const Cells& shape : shapes[piece]) add_placements(piece, shape, item);
  }
  for (ItemId cell = 0; cell < board_.cells.size(); ++cell) {
    if (!board_.is_optional[cell]) continue;
    problem_.add_option({Use(cell)});
    piece_of_option_.push_back(no_piece);
  }
  check_letters();
}

void Tiling::add_cells() {
  cell_items_.resize(slot(extent_ - Point{1, 1, 1}) + 1);
  const Cells places = on_page(board_.lattice, board_.cells);
  const bool is_solid = bounds(places).second.layer > 1;
  for (std::size_t cell = 0; cell < places.size(); ++cell) {
    const auto [layer, row, column] = places[cell];
    cell_items_[slot(board_.cells[cell])] = problem_.add_primary(fmt::format(
        "{}r{}c{}", is_solid ? fmt::format("l{}", layer + 1) : "", row + 1, column + 1));
  }
}

void Tiling::check_letters() const {
  std::string unused = board_.letters;
  for (OptionId option = 0; !unused.empty() && option < problem_.option_count(); ++option) {
    for (const ItemId cell : cells_of(option)) unused[cell] = '\0';
  }
  if (const std::size_t cell = unused.find_first_not_of('\0'); cell != std::string::npos) {
    throw Error(fmt::format(
        "the letter {} at {} of the board is not part of that piece's shape; draw the whole piece",
        quote(unused.substr(cell, 1)), problem_.name(static_cast<ItemId>(cell))));
  }
}

std::size_t Tiling::slot(Point point) const {
  return (static_cast<std::size_t>(point.layer) * extent_.row + point.row) * extent_.column +
         point.column;
}

std::optional<ItemId> Tiling::cell_at(Point point) const {
  const auto within = [](int value, int end) { return value >= 0 && value < end; };
  if (!within(point.layer, extent_.layer) || !within(point.row, extent_.row) ||
      !within(point.column, extent_.column))
    return std::nullopt;
  return cell_items_[slot(point)];
}

void Tiling::add_placements(int piece, const Cells& shape, std::optional<ItemId> piece_item) {
  const Point size = bounds(shape).second;
  std::vector<Use> uses;
  for (const Point first : board_.cells) {
    const Point offset = first - shape.front();
    const auto [layers, rows, columns] = extent_ - (offset + size);
    if (std::min({offset.layer, offset.row, offset.column, layers, rows, columns}) < 0) continue;
    // It lies wholly on its own letters, or on none.
    const char letter = letter_at(cell_at(first).value());
    if (letter != '\0' && pieces_[piece].name != std::string(1, letter)) continue;
    uses.clear();
    if (piece_item) uses.emplace_back(*piece_item);
    const auto add_cell = [&](Point cell) {
      const auto item = cell_at(cell + offset);
      if (item) uses.emplace_back(*item);
      return item && letter_at(*item) == letter;
    };
    if (!std::ranges::all_of(shape, add_cell)) continue;
    problem_.add_option(uses);
    piece_of_option_.push_back(piece);
  }
}

std::vector<ItemId> Tiling::cells_of(OptionId option) const {
  std::vector<ItemId> cells;
  for (const Use use : problem_.uses(option)) {
    if (use.item < board_.cells.size()) cells.push_back(use.item);
  }
  return cells;
}

std::optional<std::size_t> Tiling::piece_of(OptionId option) const {
  const int piece = piece_of_option_.at(option);
  return piece == no_piece ? std::nullopt : std::optional<std::size_t>(piece);
}

Cells Layout::cells() const {
  Cells all;
  for (const auto& [cell, piece] : pieces) all.push_back(cell);
  return all;
}

Layout Tiling::layout(const Cover& cover) const {
  Layout layout{extent_, {}, {}, board_.lattice, pieces_.size() == 1};
  for (const OptionId option : cover) {
    const int piece = piece_of_option_[option];
    for (const ItemId cell : cells_of(option))
      layout.pieces[board_.cells[cell]] =
          piece == no_piece ? Layout::empty : static_cast<int>(layout.names.size());
    if (piece != no_piece) layout.names.push_back(pieces_[piece].name);
  }
  return layout;
}

}  // namespace dlx::puzzles
