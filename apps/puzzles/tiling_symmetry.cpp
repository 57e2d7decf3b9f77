#include <dlx/puzzles/tiling.hpp>

#include <algorithm>
#include <tuple>

namespace dlx::puzzles {

/// For each piece, the one that is its mirror image and has as many copies. Nothing if one has
/// none. Where several pieces are alike, the first goes with the first, and so on.
std::optional<std::vector<int>> Tiling::mirror_partners(const Motion& mirror) const {
  using Kind = std::tuple<Cells, std::size_t, std::int64_t, std::int64_t>;
  const auto kind_of = [](const Piece& piece) {
    const std::vector<Cells> shapes = orientations(piece);
    return Kind(shapes.front(), shapes.size(), piece.copies ? piece.copies->least : -1LL,
                piece.copies ? piece.copies->most : -1LL);
  };
  std::map<Kind, std::vector<int>> kinds;
  for (int piece = 0; piece < std::ssize(pieces_); ++piece)
    kinds[kind_of(pieces_[piece])].push_back(piece);
  std::vector<int> partners(pieces_.size());
  for (const auto& [kind, alike] : kinds) {
    Piece image = pieces_[alike[0]];
    image.cells = mirror(image.cells);
    const auto mirrored = kinds.find(kind_of(image));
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
    if (!image || board_.is_optional[*image] != board_.is_optional[images.size()] ||
        (letter_at(*image) == 0) != (letter_at(static_cast<ItemId>(images.size())) == 0))
      return std::nullopt;
    images.push_back(*image);
  }
  return images;
}

Symmetries Tiling::symmetries() const {
  return symmetries_among(
      motions_of(board_.lattice, std::ranges::all_of(pieces_, &Piece::may_flip)));
}

Symmetries Tiling::rotations() const {
  const bool has_cubes = board_.lattice == Lattice::square;
  std::vector<Motion> motions =
      motions_of(board_.lattice, has_cubes && std::ranges::all_of(pieces_, &Piece::may_flip));
  const Point sides = bounds(board_.cells).second;
  // Turning a flat board over shows its mirror image.
  Point upwards;
  if (has_cubes && sides.column == 1) upwards = {0, 0, 1};
  if (has_cubes && sides.row == 1) upwards = {0, 1, 0};
  if (has_cubes && sides.layer == 1) upwards = {1, 0, 0};
  std::erase_if(motions,
                [&](const Motion& motion) { return motion.mirrors || motion(upwards) != upwards; });
  return symmetries_among(motions);
}

Symmetries Tiling::symmetries_among(const std::vector<Motion>& motions) const {
  std::map<std::pair<int, std::vector<ItemId>>, OptionId> options;
  for (OptionId option = 0; option < problem_.option_count(); ++option)
    options[{piece_of_option_[option], cells_of(option)}] = option;
  const auto mirror = std::ranges::find_if(motions, &Motion::mirrors);
  const auto partners = mirror != motions.end() ? mirror_partners(*mirror) : std::nullopt;
  Symmetries found;
  for (const Motion& motion : motions) {
    const auto images = cell_images(motion);
    if (!images || (motion.mirrors && !partners)) continue;
    Permutation permutation(options.size());
    // A placement has no image if the motion takes its letters to those of another piece.
    const auto has_image = [&](const auto& entry) {
      auto [piece, cells] = entry.first;
      for (ItemId& cell : cells) cell = (*images)[cell];
      std::ranges::sort(cells);
      const auto image = options.find(
          {motion.mirrors && piece != no_piece ? partners.value()[piece] : piece, cells});
      if (image != options.end()) permutation[entry.second] = image->second;
      return image != options.end();
    };
    if (std::ranges::all_of(options, has_image)) found.push_back(std::move(permutation));
  }
  return distinct(std::move(found));
}

}  // namespace dlx::puzzles
