#include <dlx/puzzles/tiling.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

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
  if (board.cells != normalized(board.cells) || board.is_optional.size() != board.cells.size())
    throw Error("a board needs normalized cells, and an entry in is_optional for each; correct it");
  const auto [layers, rows, columns] = bounds(board.cells).second;
  if (1.0 * layers * rows * columns > max_cells)
    throw Error(fmt::format("the board must span at most {} cells; give a smaller one", max_cells));
  for (const Piece& piece : pieces) check_shape(piece.cells, "piece " + quote(piece.name));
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
    : board_(std::move(board)), pieces_(std::move(pieces)), motions_(Motion::all()) {
  check(board_, pieces_);
  extent_ = bounds(board_.cells).second;
  if (!may_flip && extent_.layer > 1)
    throw Error("pieces always turn freely in a solid board; drop --no-flip");
  if (!may_flip)
    std::erase_if(motions_, [](const Motion& motion) { return !motion.keeps_face_up(); });
  std::vector<std::vector<Cells>> shapes;
  double placed_cells = 0;
  for (const Piece& piece : pieces_) {
    for (const Cells& shape : shapes.emplace_back(orientations(piece.cells))) {
      const auto [layers, rows, columns] = extent_ - bounds(shape).second + Point{1, 1, 1};
      placed_cells += 1.0 * std::max(layers, 0) * std::max(rows, 0) * std::max(columns, 0) *
                      static_cast<double>(shape.size());
    }
    if (placed_cells > max_placed_cells) {
      throw Error(
          fmt::format("the placements of these pieces have more than {} cells in all; use a "
                      "smaller board or fewer pieces",
                      max_placed_cells));
    }
  }

  cell_items_.resize(slot(extent_ - Point{1, 1, 1}) + 1);
  for (const auto [layer, row, column] : board_.cells) {
    const std::string name = fmt::format(
        "{}r{}c{}", extent_.layer > 1 ? fmt::format("l{}", layer + 1) : "", row + 1, column + 1);
    cell_items_[slot({layer, row, column})] = problem_.add_primary(name);
  }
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
}

std::vector<Cells> Tiling::orientations(const Cells& cells) const {
  std::set<Cells> shapes;
  for (const Motion& motion : motions_) {
    if (!motion.mirrors) shapes.insert(normalized(motion(cells)));
  }
  return {shapes.begin(), shapes.end()};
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
    uses.clear();
    if (piece_item) uses.emplace_back(*piece_item);
    const auto add_cell = [&](Point cell) {
      const auto item = cell_at(cell + offset);
      if (item) uses.emplace_back(*item);
      return item.has_value();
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

Layout Tiling::layout(const Cover& cover) const {
  Layout layout{extent_, {}, {}};
  for (const OptionId option : cover) {
    const int piece = piece_of_option_[option];
    for (const ItemId cell : cells_of(option))
      layout.pieces[board_.cells[cell]] =
          piece == no_piece ? Layout::empty : static_cast<int>(layout.names.size());
    if (piece != no_piece) layout.names.push_back(pieces_[piece].name);
  }
  return layout;
}

/// For each piece, the one that is its mirror image and has as many copies. Nothing if one has
/// none. Where several pieces are alike, the first goes with the first, and so on.
std::optional<std::vector<int>> Tiling::mirror_partners() const {
  using Kind = std::tuple<Cells, std::int64_t, std::int64_t>;
  const auto kind_of = [&](const Piece& piece, const Cells& cells) {
    return Kind(orientations(cells).front(), piece.copies ? piece.copies->least : -1LL,
                piece.copies ? piece.copies->most : -1LL);
  };
  std::map<Kind, std::vector<int>> kinds;
  for (int piece = 0; piece < std::ssize(pieces_); ++piece)
    kinds[kind_of(pieces_[piece], pieces_[piece].cells)].push_back(piece);
  const Motion& mirror = *std::ranges::find_if(motions_, &Motion::mirrors);
  std::vector<int> partners(pieces_.size());
  for (const auto& [kind, alike] : kinds) {
    const auto mirrored = kinds.find(kind_of(pieces_[alike[0]], mirror(pieces_[alike[0]].cells)));
    if (mirrored == kinds.end() || mirrored->second.size() != alike.size()) return std::nullopt;
    for (std::size_t i = 0; i < alike.size(); ++i) partners[alike[i]] = mirrored->second[i];
  }
  return partners;
}

/// Where `motion` takes each cell, if it maps the board onto itself.
std::optional<std::vector<ItemId>> Tiling::cell_images(const Motion& motion) const {
  const Cells moved = motion(board_.cells);
  const Point low = bounds(moved).first;
  std::vector<ItemId> images;
  for (const Point cell : moved) {
    const auto image = cell_at(cell - low);
    if (!image || board_.is_optional[*image] != board_.is_optional[images.size()])
      return std::nullopt;
    images.push_back(*image);
  }
  return images;
}

Symmetries Tiling::symmetries() const {
  std::map<std::pair<int, std::vector<ItemId>>, OptionId> options;
  for (OptionId option = 0; option < problem_.option_count(); ++option)
    options[{piece_of_option_[option], cells_of(option)}] = option;
  const auto partners = mirror_partners();
  Symmetries found;
  for (const Motion& motion : motions_) {
    const auto images = cell_images(motion);
    if (!images || (motion.mirrors && !partners)) continue;
    Permutation& permutation = found.emplace_back(options.size());
    for (const auto& [placement, option] : options) {
      auto [piece, cells] = placement;
      for (ItemId& cell : cells) cell = (*images)[cell];
      std::ranges::sort(cells);
      permutation[option] =
          options.at({motion.mirrors && piece != no_piece ? (*partners)[piece] : piece, cells});
    }
  }
  return distinct(std::move(found));
}

}  // namespace dlx::puzzles
