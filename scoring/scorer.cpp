#include "templates.hpp"

#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/plain_search.hpp>
#include <dlx/sudoku/solve.hpp>
#include <dlx/top.hpp>
#include <dlx/watchdog.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace dlx::scoring {
namespace {

using sudoku::Grid;

/// Keeps the best of the completions that it is shown.
class Leaders {
 public:
  explicit Leaders(const ScoreQuery& query)
      : better_{query.goal == Goal::maximize ? 1 : -1}, top_(query.top, better_) {}

  [[nodiscard]] bool wants(Score score) const {
    return top_.cutoff() == nullptr || better_.sign * score > better_.sign * top_.cutoff()->score;
  }
  void add(Score score, Grid grid) { top_.offer({score, std::move(grid)}); }
  Result<Completions> result(const Result<std::uint64_t>& visits) {
    return {{top_.take(), visits.value, std::nullopt}, visits.status, visits.statistics};
  }

 private:
  struct Better {
    Score sign = 1;
    bool operator()(const Completion& a, const Completion& b) const {
      return sign * a.score > sign * b.score;
    }
  };

  Better better_;
  Top<Completion, Better> top_;
};

Result<Completions> by_plain_search(const Grid& grid, const Settings& settings,
                                    const ScoreQuery& query) {
  Leaders leaders(query);
  const auto visit = [&](std::span<const std::uint8_t> digits) {
    const Score score =
        std::inner_product(digits.begin(), digits.end(), query.weights.begin(), Score{0});
    if (!leaders.wants(score)) return true;
    Grid completed(grid.shape());
    for (int cell = 0; cell < grid.shape().cells(); ++cell) completed.set_digit(cell, digits[cell]);
    leaders.add(score, std::move(completed));
    return true;
  };
  const auto order = query.method == Method::rows ? sudoku::CellOrder::fullest_rows
                                                  : sudoku::CellOrder::fewest_candidates;
  return leaders.result(for_each_completion(grid, order, visit, settings));
}

/// A puzzle with cages or lines mostly has few solutions, which are far quicker to list than to
/// bound. The status is `limit_reached` if it has many.
Result<Completions> by_listing(const Grid& grid, const Settings& settings,
                               const ScoreQuery& query) {
  Leaders leaders(query);
  int left = 20'000;
  const auto visit = [&](const Grid& solution) {
    if (const Score points = score(solution, query.weights); leaders.wants(points))
      leaders.add(points, solution);
    return --left > 0;
  };
  return leaders.result(for_each_solution(grid, visit, settings));
}

/// The result of a second search, with what an unfinished first one spent and found.
Result<Completions> after(Result<Completions> first, Result<Completions> second, Goal goal) {
  second.statistics.nodes += first.statistics.nodes;
  second.statistics.seconds += first.statistics.seconds;
  const auto gain_of = [&](const Completions& found) {
    return found.best.empty()
               ? std::nullopt
               : std::optional((goal == Goal::maximize ? 1 : -1) * found.best.front().score);
  };
  if (gain_of(first.value) > gain_of(second.value)) second.value.best = std::move(first.value.best);
  return second;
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
  return after(std::move(first), std::move(second), query.goal);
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
  const Watchdog watchdog(settings);
  Result<Completions> listed;
  if (grid.has_marks() && query_.method == Method::automatic && !settings.on_step) {
    listed = by_listing(grid, settings, query_);
    if (listed.status != Status::limit_reached) return listed;
  }
  const auto model = sudoku::Model::for_rules_of(grid, costs_of(query_.weights));
  auto bounded =
      by_engine_or_templates(model, grid, watchdog.remaining(listed.statistics.nodes), query_);
  return after(std::move(listed), std::move(bounded), query_.goal);
}

}  // namespace dlx::scoring
