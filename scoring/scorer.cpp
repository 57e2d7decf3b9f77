#include <dlx/scoring/scorer.hpp>
#include <dlx/search.hpp>
#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/plain_search.hpp>
#include <dlx/watchdog.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace dlx::scoring {
namespace {

using sudoku::Grid;

/// The best of the completions visited so far, as a heap with the worst of them on top.
class Podium {
 public:
  explicit Podium(const ScoreQuery& query) : better_{query.goal}, places_(query.top) {}

  /// `make_grid` is called only for a completion that wins a place.
  template <class MakeGrid>
  void offer(Score score, MakeGrid make_grid) {
    if (heap_.size() == places_) {
      if (!better_(score, heap_.front().score)) return;
      std::ranges::pop_heap(heap_, better_, &Completion::score);
      heap_.pop_back();
    }
    heap_.push_back({score, make_grid()});
    std::ranges::push_heap(heap_, better_, &Completion::score);
  }

  Result<Completions> finish(const Result<std::uint64_t>& visits) {
    std::ranges::sort_heap(heap_, better_, &Completion::score);
    return {{std::move(heap_), visits.value, std::nullopt}, visits.status, visits.statistics};
  }

 private:
  struct Better {
    Goal goal;
    bool operator()(Score a, Score b) const { return goal == Goal::maximize ? a > b : a < b; }
  };

  Better better_;
  std::size_t places_;
  std::vector<Completion> heap_;
};

Result<Completions> by_plain_search(const Grid& grid, const Settings& settings,
                                    const ScoreQuery& query) {
  Podium podium(query);
  const auto visit = [&](std::span<const std::uint8_t> digits) {
    podium.offer(std::inner_product(digits.begin(), digits.end(), query.weights.begin(), Score{0}),
                 [&] {
                   Grid completed(grid.shape());
                   for (int cell = 0; cell < grid.shape().cells(); ++cell)
                     completed.set_digit(cell, digits[cell]);
                   return completed;
                 });
    return true;
  };
  const auto order = query.method == Method::rows ? sudoku::CellOrder::fullest_rows
                                                  : sudoku::CellOrder::fewest_candidates;
  return podium.finish(for_each_completion(grid, order, visit, settings));
}

Result<Completions> by_every_cover(const sudoku::Model& model, const Settings& settings,
                                   const ScoreQuery& query) {
  Podium podium(query);
  const auto visit = [&](std::span<const OptionId> cover) {
    const Score score =
        std::transform_reduce(cover.begin(), cover.end(), Score{0}, std::plus(),
                              [&](OptionId option) { return model.problem().cost(option); });
    podium.offer(score, [&] { return model.decode(cover); });
    return true;
  };
  return podium.finish(for_each(model.problem(), visit, settings));
}

Result<Completions> by_bound(const sudoku::Model& model, const Settings& settings,
                             const ScoreQuery& query) {
  const auto ranking = best(model.problem(), settings, {query.goal, query.top});
  Result<Completions> result{
      {{}, std::nullopt, ranking.value.bound}, ranking.status, ranking.statistics};
  for (const auto& [cost, cover] : ranking.value.covers)
    result.value.best.push_back({cost, model.decode(cover)});
  return result;
}

/// Visits for about as long as the bound would take, which is enough for a grid with few
/// completions.
Result<Completions> by_quickest(const Grid& grid, const sudoku::Model& model,
                                const Settings& settings, const ScoreQuery& query) {
  int blanks = 0;
  for (int cell = 0; cell < grid.shape().cells(); ++cell) blanks += grid.digit(cell) == 0 ? 1 : 0;
  // With so many blanks a grid nearly always has too many completions, and the bound starts with a
  // plain search of its own, which settles the rest.
  if (4 * blanks > 3 * grid.shape().cells()) return by_bound(model, settings, query);
  const Watchdog watchdog(settings);
  Settings trial = settings;
  trial.node_limit = watchdog.allowance(0, 200 + 10 * query.top);
  trial.threads = 1;
  auto visited = by_every_cover(model, trial, query);
  if (visited.status == Status::complete || watchdog.should_stop(visited.statistics.nodes))
    return visited;
  auto result = by_bound(model, watchdog.remaining(visited.statistics.nodes), query);
  result.statistics = {visited.statistics.nodes + result.statistics.nodes, watchdog.seconds()};
  return result;
}

}  // namespace

Scorer::Scorer(ScoreQuery query, sudoku::Shape shape) : query_(std::move(query)), shape_(shape) {
  if (query_.top == 0 || query_.top > max_top) {
    throw Error(fmt::format("cannot rank {} completions; ask for 1 to {}", query_.top, max_top));
  }
  if (query_.weights.empty()) query_.weights = ring_weights(shape);
  score(Grid(shape), query_.weights);  // Checks them.
  if (query_.method == Method::bitmask || query_.method == Method::rows) return;
  model_.emplace(shape, sudoku::Rules::standard,
                 [this](int cell, int digit) { return query_.weights[cell] * digit; });
}

Result<Completions> Scorer::best(const Grid& grid, const Settings& settings) const {
  if (grid.shape() != shape_)
    throw Error("the grid and the scorer differ in shape; make a scorer for this shape");
  if (!model_) return by_plain_search(grid, settings, query_);
  const Settings with_givens = model_->settings_for(grid, settings);
  if (query_.method == Method::dlx) return by_every_cover(*model_, with_givens, query_);
  if (query_.method == Method::bound) return by_bound(*model_, with_givens, query_);
  return by_quickest(grid, *model_, with_givens, query_);
}

}  // namespace dlx::scoring
