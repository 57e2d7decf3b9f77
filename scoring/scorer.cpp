#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/plain_search.hpp>
#include <dlx/watchdog.hpp>

#include <fmt/format.h>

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

Result<Completions> by_engine(const sudoku::Model& model, const Settings& settings,
                              const ScoreQuery& query, bool prune) {
  const auto [ranking, status, statistics] =
      best(model.problem(), settings, {query.goal, query.top, prune});
  Completions completions{{}, ranking.count, ranking.bound};
  for (const auto& [cost, cover] : ranking.covers)
    completions.best.push_back({cost, model.decode(cover)});
  return {std::move(completions), status, statistics};
}

/// How many nodes to visit before turning to the bound, which costs as much as about 10,000. The
/// more blanks a grid has, the likelier that its completions are far too many.
std::uint64_t nodes_of_trial(const Grid& grid, const ScoreQuery& query) {
  const int cells = grid.shape().cells();
  int blanks = 0;
  for (int cell = 0; cell < cells; ++cell) blanks += grid.digit(cell) == 0 ? 1 : 0;
  if (100 * blanks > 75 * cells) return 0;
  return (100 * blanks > 68 * cells ? 200 : 5000) + 10 * query.top;
}

Result<Completions> by_quickest(const Grid& grid, const sudoku::Model& model,
                                const Settings& settings, const ScoreQuery& query) {
  const std::uint64_t nodes = nodes_of_trial(grid, query);
  if (nodes == 0) return by_engine(model, settings, query, true);
  const Watchdog watchdog(settings);
  Settings trial = settings;
  trial.node_limit = watchdog.allowance(0, nodes);
  trial.threads = 1;
  auto visited = by_engine(model, trial, query, false);
  if (visited.status == Status::complete || watchdog.should_stop(visited.statistics.nodes))
    return visited;
  auto result = by_engine(model, watchdog.remaining(visited.statistics.nodes), query, true);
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
  if (query_.method == Method::automatic) return by_quickest(grid, *model_, with_givens, query_);
  return by_engine(*model_, with_givens, query_, query_.method == Method::bound);
}

}  // namespace dlx::scoring
