#include "generate/drafts.hpp"

#include <algorithm>

namespace dlx::sudoku::detail {
namespace {

class ClueRemover {
 public:
  ClueRemover(Workshop& workshop, const GenerateQuery& query)
      : workshop_(workshop), query_(query) {}

  void keep_at_random(Grid& grid, const std::vector<int>& order, int left) const {
    for (const int cell : order) {
      // A symmetric grid keeps its middle cell exactly when the number of clues is odd.
      if (is_middle(cell) ? left % 2 == 1 : left >= clues_at(cell)) {
        left -= clues_at(cell);
      } else {
        clear(grid, cell);
      }
    }
  }

  /// A puzzle with one solution can spare a clue if no solution has another digit there.
  void remove_spare(std::span<Draft> drafts, std::span<const std::vector<int>> orders) {
    std::vector<int> surplus(drafts.size(), query_.shape.cells() - query_.clues.value_or(0));
    for (std::size_t turn = 0; turn < orders.front().size() && !workshop_.should_stop(); ++turn) {
      std::vector<std::size_t> tried;
      std::vector<Grid> trials;
      for (std::size_t i = 0; i < drafts.size(); ++i) {
        if (!may_go(orders[i][turn], surplus[i])) continue;
        tried.push_back(i);
        add_trials(drafts[i].puzzle, orders[i][turn], trials);
      }
      const std::vector<bool> refuted = workshop_.refute(trials);
      const std::size_t trials_each = query_.symmetric ? 2 : 1;
      for (std::size_t t = 0; t < tried.size(); ++t) {
        if (!refuted[t * trials_each] || !refuted[(t + 1) * trials_each - 1]) continue;
        clear(drafts[tried[t]].puzzle, orders[tried[t]][turn]);
        surplus[tried[t]] -= clues_at(orders[tried[t]][turn]);
      }
    }
  }

 private:
  [[nodiscard]] int partner(int cell) const {
    return query_.symmetric ? query_.shape.cells() - 1 - cell : cell;
  }
  [[nodiscard]] int clues_at(int cell) const { return partner(cell) == cell ? 1 : 2; }
  [[nodiscard]] bool is_middle(int cell) const { return query_.symmetric && clues_at(cell) == 1; }
  [[nodiscard]] bool may_go(int cell, int surplus) const {
    if (!query_.clues) return true;
    return is_middle(cell) ? surplus % 2 == 1 : surplus >= clues_at(cell);
  }

  void clear(Grid& grid, int cell) const {
    grid.set_digit(cell, 0);
    grid.set_digit(partner(cell), 0);
  }

  void add_trials(const Grid& puzzle, int cell, std::vector<Grid>& trials) const {
    Grid& first = trials.emplace_back(puzzle);
    first.set_digit(partner(cell), 0);
    first.set_candidates(cell, ~puzzle.candidates(cell));
    if (query_.symmetric)
      trials.emplace_back(puzzle).set_candidates(partner(cell), ~puzzle.candidates(partner(cell)));
  }

  Workshop& workshop_;
  const GenerateQuery& query_;
};

/// Puts the clues back, from the last that was removed.
std::function<Grid()> restorer(Grid full, Grid puzzle, std::vector<int> order, bool symmetric) {
  std::erase_if(order, [&](int cell) { return puzzle.digit(cell) != 0; });
  return [full = std::move(full), puzzle = std::move(puzzle), order = std::move(order),
          symmetric]() mutable {
    const int last = order.back();
    order.pop_back();
    for (const int cell : {last, symmetric ? full.shape().cells() - 1 - last : last})
      puzzle.set_digit(cell, full.digit(cell));
    return puzzle;
  };
}

}  // namespace

void remove_clues(Workshop& workshop, const GenerateQuery& query, std::span<Draft> drafts,
                  std::span<const std::vector<int>> orders) {
  ClueRemover remover(workshop, query);
  if (query.clues && !query.unique && !query.level) {
    for (std::size_t i = 0; i < drafts.size(); ++i)
      remover.keep_at_random(drafts[i].puzzle, orders[i], *query.clues);
    return;
  }
  const bool may_be_eased = query.level && !query.clues;
  const std::vector<Draft> full(drafts.begin(), may_be_eased ? drafts.end() : drafts.begin());
  remover.remove_spare(drafts, orders);
  for (std::size_t i = 0; i < full.size(); ++i)
    drafts[i].ease = restorer(full[i].puzzle, drafts[i].puzzle, orders[i], query.symmetric);
}

}  // namespace dlx::sudoku::detail
