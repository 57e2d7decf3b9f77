#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/plain_search.hpp>
#include <dlx/top.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace dlx::scoring {
namespace {

using sudoku::Grid;

Result<Completions> by_plain_search(const Grid& grid, const Settings& settings,
                                    const ScoreQuery& query) {
  const Score sign = query.goal == Goal::maximize ? 1 : -1;
  const auto better = [sign](const Completion& a, const Completion& b) {
    return sign * a.score > sign * b.score;
  };
  Top<Completion, decltype(better)> top(query.top, better);
  const auto visit = [&](std::span<const std::uint8_t> digits) {
    const Score score =
        std::inner_product(digits.begin(), digits.end(), query.weights.begin(), Score{0});
    if (top.cutoff() != nullptr && sign * score <= sign * top.cutoff()->score) return true;
    Grid completed(grid.shape());
    for (int cell = 0; cell < grid.shape().cells(); ++cell) completed.set_digit(cell, digits[cell]);
    top.offer({score, std::move(completed)});
    return true;
  };
  const auto order = query.method == Method::rows ? sudoku::CellOrder::fullest_rows
                                                  : sudoku::CellOrder::fewest_candidates;
  const auto visits = for_each_completion(grid, order, visit, settings);
  return {{top.take(), visits.value, std::nullopt}, visits.status, visits.statistics};
}

Result<Completions> by_engine(const sudoku::Model& model, const Settings& settings,
                              const ScoreQuery& query) {
  const auto [ranking, status, statistics] =
      best(model.problem(), settings,
           {query.goal, query.top, query.method != Method::dlx && query.method != Method::links});
  Completions completions{{}, ranking.count, ranking.bound};
  if (query.method == Method::automatic && statistics.visited)
    completions = {{}, statistics.visited, std::nullopt};
  for (const auto& [cost, cover] : ranking.covers)
    completions.best.push_back({cost, model.decode(cover)});
  return {std::move(completions), status, statistics};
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
  Settings with_givens = model_->settings_for(grid, settings);
  if (settings.on_progress) with_givens.on_progress = std::cref(settings.on_progress);
  if (settings.on_step) with_givens.on_step = std::cref(settings.on_step);
  if (query_.method == Method::links) with_givens.engine = Engine::links;
  return by_engine(*model_, with_givens, query_);
}

}  // namespace dlx::scoring
