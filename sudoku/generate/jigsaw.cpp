#include "generate/drafts.hpp"

#include <algorithm>

namespace dlx::sudoku::detail {
namespace {

bool hangs_together(Shape shape, const std::vector<int>& regions, int start) {
  std::vector<int> reached{start};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const int next : neighbors(shape, reached[i])) {
      if (regions[next] == regions[start] && std::ranges::count(reached, next) == 0)
        reached.push_back(next);
    }
  }
  return std::ssize(reached) == shape.size();
}

/// Two regions that touch trade a cell each, if both then still hang together.
void try_trade(Shape shape, std::vector<int>& regions, Random& random) {
  const auto pick = [&](const std::vector<int>& cells) {
    return cells[random.below(cells.size())];
  };
  const auto given = static_cast<int>(random.below(regions.size()));
  const int other = regions[pick(neighbors(shape, given))];
  if (other == regions[given]) return;
  std::vector<int> border;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (regions[cell] != regions[given]) continue;
    for (const int next : neighbors(shape, cell)) {
      if (regions[next] == other) border.push_back(next);
    }
  }
  const int taken = pick(border);
  std::swap(regions[given], regions[taken]);
  if (!hangs_together(shape, regions, given) || !hangs_together(shape, regions, taken))
    std::swap(regions[given], regions[taken]);
}

}  // namespace

// Many layouts have no solution, or hide it well. So each that fails is followed by one that stays
// nearer to the boxes, and in the end those may be all that the rules allow.
std::optional<Grid> fill_jigsaw(Workshop& workshop, const Grid& blank, Random& random) {
  const Shape shape = blank.shape();
  for (int trades = 8 * shape.cells(); trades > 0; trades = trades * 15 / 16) {
    std::vector<int> regions(shape.cells());
    for (int cell = 0; cell < shape.cells(); ++cell) regions[cell] = shape.box(cell);
    const std::vector<int> boxes = regions;
    for (int trade = 0; trade < trades; ++trade) try_trade(shape, regions, random);
    if (regions == boxes) continue;
    Grid layout = blank;
    layout.set_regions(std::move(regions));
    auto full = workshop.fill(layout, random, Workshop::Effort::brief);
    if (full || workshop.should_stop()) return full;
  }
  return std::nullopt;
}

}  // namespace dlx::sudoku::detail
