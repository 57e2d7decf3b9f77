#include "generate/drafts.hpp"

#include <dlx/sudoku/rules.hpp>

#include <algorithm>
#include <numeric>

namespace dlx::sudoku::detail {
namespace {

/// By cell: the first cell of its cage.
using Cages = std::vector<int>;

Grid killer_of(const Grid& full, const Cages& cages) {
  Grid killer(full.shape());
  killer.share_rules_of(full);
  for (int first = 0; first < std::ssize(cages); ++first) {
    std::vector<int> cells;
    int sum = 0;
    for (int cell = first; cages[first] == first && cell < std::ssize(cages); ++cell) {
      if (cages[cell] != first) continue;
      cells.push_back(cell);
      sum += full.digit(cell);
    }
    if (!cells.empty()) killer.add_rule(rules::cage(std::move(cells), sum));
  }
  return killer;
}

/// Nothing if the two cells' cages share a digit, or have more than `most` cells together.
std::optional<Cages> joined(const Grid& full, Cages cages, int a, int b, int most) {
  const auto [first, second] = std::minmax({cages[a], cages[b]});
  if (first == second) return std::nullopt;
  Digits digits = 0;
  for (int cell = 0; cell < std::ssize(cages); ++cell) {
    if (cages[cell] != first && cages[cell] != second) continue;
    if ((digits & full.candidates(cell)) != 0 || --most < 0) return std::nullopt;
    digits |= full.candidates(cell);
    cages[cell] = first;
  }
  return cages;
}

}  // namespace

void join_cages(Workshop& workshop, Draft& draft, Random& random) {
  const Grid full = draft.puzzle;
  const Shape shape = full.shape();
  std::vector<Cages> steps(1, Cages(shape.cells()));
  std::iota(steps.front().begin(), steps.front().end(), 0);
  // The cells that are alone go first, while any join is likely to keep the solution unique.
  struct Round {
    int largest_to_grow;
    int largest_made;
  };
  const int largest = std::min(shape.size() - 1, 5);
  for (const auto [to_grow, made] : {Round{1, 2}, Round{1, largest}, Round{2, largest}}) {
    for (const int cell : shuffled(shape.cells(), random)) {
      std::vector<int> others = neighbors(shape, cell);
      random.shuffle(others);
      if (to_grow > 1) others.resize(random.below(2));
      for (const int other : others) {
        const Cages& cages = steps.back();
        if (std::ranges::count(cages, cages[cell]) > to_grow || workshop.should_stop()) break;
        auto next = joined(full, cages, cell, other, made);
        if (next && workshop.is_unique(killer_of(full, *next))) steps.push_back(std::move(*next));
      }
    }
  }
  draft.puzzle = killer_of(full, steps.back());
  draft.ease = [full, steps = std::move(steps)]() mutable {
    steps.pop_back();
    return killer_of(full, steps.back());
  };
}

}  // namespace dlx::sudoku::detail
