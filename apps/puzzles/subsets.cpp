#include <dlx/puzzles/tiling.hpp>

#include <algorithm>

namespace dlx::puzzles {
namespace {

/// Whether some `size` of the pieces might have the area of the board.
bool may_fill(const Board& board, const std::vector<Piece>& pieces, std::size_t size) {
  std::vector<std::size_t> areas;
  for (const Piece& piece : pieces)
    areas.insert(areas.end(),
                 static_cast<std::size_t>(std::min<Weight>(
                     piece.copies.value().most, board.cells.size() / piece.cells.size())),
                 piece.cells.size());
  if (areas.size() < size) return false;
  std::ranges::sort(areas);
  std::size_t least = 0;
  std::size_t most = 0;
  for (std::size_t i = 0; i < size; ++i) {
    least += areas[i];
    most += areas[areas.size() - 1 - i];
  }
  return least <= board.cells.size() &&
         std::cmp_greater_equal(most, std::ranges::count(board.is_optional, false));
}

}  // namespace

// One search serves all the choices, most of which have no tiling.
Result<std::vector<Subset>> count_subsets(const Board& board, std::vector<Piece> pieces,
                                          const Settings& settings, const SubsetQuery& query) {
  const auto size = static_cast<std::uint32_t>(std::min(query.size, max_cells));
  for (Piece& piece : pieces)
    piece.copies =
        Multiplicity{0, piece.copies ? std::min<Weight>(piece.copies->most, size) : size};
  const Tiling tiling(board, pieces);
  if (!may_fill(board, pieces, size)) return {};
  const Symmetries symmetries =
      query.up_to_symmetry ? (query.rotations_only ? tiling.rotations() : tiling.symmetries())
                           : Symmetries();
  const auto choice_of = [&](std::span<const OptionId> cover) {
    std::vector<std::size_t> choice;
    for (const OptionId option : cover) {
      if (const auto piece = tiling.piece_of(option)) choice.push_back(*piece);
    }
    std::ranges::sort(choice);
    return choice;
  };
  // By Burnside's lemma: each tiling adds the symmetries that keep it, over those that keep its
  // choice of pieces.
  struct Sums {
    std::uint64_t fixed = 0;
    std::uint64_t group = 0;
  };
  std::map<std::vector<std::size_t>, Sums> found;
  const auto visit = [&](std::span<const OptionId> cover) {
    const std::vector<std::size_t> choice = choice_of(cover);
    if (choice.size() != size) return true;
    Sums& sums = found[choice];
    const bool is_first = sums.group == 0;
    sums = {sums.fixed + 1, std::max<std::uint64_t>(sums.group, 1)};
    Cover moved(cover.size());
    for (const Permutation& image : symmetries) {
      std::ranges::transform(cover, moved.begin(), [&](OptionId option) { return image[option]; });
      sums.fixed += std::ranges::is_permutation(cover, moved) ? 1 : 0;
      sums.group += is_first && choice_of(moved) == choice ? 1 : 0;
    }
    return true;
  };
  const auto [tilings, status, statistics] = for_each(tiling.problem(), visit, settings);
  std::vector<Subset> subsets;
  subsets.reserve(found.size());
  for (const auto& [choice, sums] : found)
    subsets.push_back({choice, (sums.fixed + sums.group - 1) / sums.group});
  return {std::move(subsets), status, statistics};
}

}  // namespace dlx::puzzles
