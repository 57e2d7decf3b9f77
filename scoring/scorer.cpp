#include "templates.hpp"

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

sudoku::CostOfDigit costs_of(const Weights& weights) {
  return [&weights](int cell, int digit) { return weights[cell] * digit; };
}

template <class Decoder>
Result<Completions> completions_of(const Result<Ranking>& result, const Decoder& decoder,
                                   const ScoreQuery& query) {
  const auto& [ranking, status, statistics] = result;
  Completions completions{{}, ranking.count, ranking.bound};
  if (query.method == Method::automatic && statistics.visited)
    completions = {{}, statistics.visited, std::nullopt};
  for (const auto& [cost, cover] : ranking.covers)
    completions.best.push_back({cost, decoder.decode(cover)});
  return {std::move(completions), status, statistics};
}

/// `solver` is null for a model that serves only one grid.
Result<Completions> by_engine(const sudoku::Model& model, const Solver* solver, const Grid& grid,
                              const Settings& settings, const ScoreQuery& query) {
  Settings with_givens = model.settings_for(grid, by_reference(settings));
  if (query.method == Method::links) with_givens.engine = Engine::links;
  const BestQuery ranks{query.goal, query.top,
                        query.method != Method::dlx && query.method != Method::links};
  return completions_of(solver != nullptr ? solver->best(with_givens, ranks)
                                          : best(model.problem(), with_givens, ranks),
                        model, query);
}

/// Most grids take few nodes, and far less time than listing their templates would. The others go
/// on with those.
Result<Completions> by_engine_or_templates(const sudoku::Model& model, const Grid& grid,
                                           const Settings& settings, const ScoreQuery& query) {
  constexpr std::uint64_t few_nodes = 2000;
  constexpr std::size_t most_templates = 100'000;
  const bool names_options =
      settings.on_step || !settings.force.empty() || !settings.forbid.empty();
  if (names_options || query.method == Method::dlx || query.method == Method::links ||
      grid.shape().size() > 9 || settings.node_limit.value_or(2 * few_nodes) < 2 * few_nodes)
    return by_engine(model, nullptr, grid, settings, query);
  Settings limited = by_reference(settings);
  limited.node_limit = few_nodes;
  Result<Completions> first = by_engine(model, nullptr, grid, limited, query);
  if (first.status != Status::stopped || first.statistics.nodes < few_nodes) return first;

  limited.node_limit = settings.node_limit;
  if (limited.node_limit) *limited.node_limit -= few_nodes;
  if (limited.time_limit)
    limited.time_limit = std::max(*limited.time_limit - first.statistics.seconds, 0.0);
  const auto templates = detail::Templates::of(model, grid, most_templates);
  if (templates)
    limited.without.emplace_back("presolve");  // It would double the time, and find nothing.
  auto second = templates
                    ? completions_of(best(templates->problem(), limited, {query.goal, query.top}),
                                     *templates, query)
                    : by_engine(model, nullptr, grid, limited, query);
  second.statistics.nodes += first.statistics.nodes;
  second.statistics.seconds += first.statistics.seconds;
  const auto gain_of = [&](const Completions& found) {
    return found.best.empty()
               ? std::nullopt
               : std::optional((query.goal == Goal::maximize ? 1 : -1) * found.best.front().score);
  };
  if (gain_of(first.value) > gain_of(second.value)) second.value = std::move(first.value);
  return second;
}

}  // namespace

Scorer::Scorer(ScoreQuery query, sudoku::Shape shape) : query_(std::move(query)), shape_(shape) {
  if (query_.top == 0 || query_.top > max_top) {
    throw Error(fmt::format("cannot rank {} completions; ask for 1 to {}", query_.top, max_top));
  }
  if (query_.weights.empty()) query_.weights = ring_weights(shape);
  score(Grid(shape), query_.weights);  // Checks them.
  if (query_.method == Method::bitmask || query_.method == Method::rows) return;
  model_.emplace(shape, costs_of(query_.weights));
  solver_.emplace(model_->problem());
}

Result<Completions> Scorer::best(const Grid& grid, const Settings& settings) const {
  if (grid.shape() != shape_)
    throw Error("the grid and the scorer differ in shape; make a scorer for this shape");
  if (!model_) return by_plain_search(grid, settings, query_);
  if (grid.is_plain()) return by_engine(*model_, &solver_.value(), grid, settings, query_);
  const auto model = sudoku::Model::for_rules_of(grid, costs_of(query_.weights));
  return by_engine_or_templates(model, grid, settings, query_);
}

}  // namespace dlx::scoring
