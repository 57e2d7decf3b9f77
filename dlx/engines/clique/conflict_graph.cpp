#include "engines/clique/conflict_graph.hpp"

#include "core/clashes.hpp"

#include <algorithm>

namespace dlx::detail::clique {
namespace {

/// Again and again, the vertex that clashes with most of the rest goes last.
std::vector<std::size_t> by_degeneracy(const ConflictGraph& graph, Ticker& tick) {
  constexpr double gone = -1;
  std::vector<double> rivals(graph.size());
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    for_each_bit(graph.conflicts(vertex), graph.words, [&](std::size_t other) {
      rivals[vertex] += static_cast<double>(graph.gains[other]);
    });
  }
  std::vector<bool> is_placed(graph.size());
  std::vector<std::size_t> order(graph.size());
  for (std::size_t place = graph.size(); place-- > 0;) {
    tick(graph.size());
    std::size_t worst = 0;
    double most = gone;
    for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
      if (is_placed[vertex]) continue;
      const double badness =
          std::max(rivals[vertex], 0.0) / static_cast<double>(graph.gains[vertex]);
      if (badness >= most) std::tie(most, worst) = std::pair(badness, vertex);
    }
    order[place] = worst;
    is_placed[worst] = true;
    for_each_bit(graph.conflicts(worst), graph.words, [&](std::size_t other) {
      rivals[other] -= static_cast<double>(graph.gains[worst]);
    });
  }
  return order;
}

}  // namespace

std::optional<ConflictGraph> ConflictGraph::of(Context& context, const Problem& problem,
                                               const Incidence& root, const Objective& objective,
                                               Work& work) {
  Subproblem gainers;
  for (Incidence::Index row = 0; row < root.row_count() && root.is_primary(row); ++row) {
    const Demand& demand = root.demand(row);
    if (demand.least > 0 || (demand.most > 1 && root.total_weight(row) > demand.most))
      return std::nullopt;
    gainers.demands.push_back(demand);
  }
  Total all = 0;
  for (Incidence::Index column = 0; column < root.column_count(); ++column) {
    const Cost cost = objective.cost(root.option(column));
    if (cost < 0) gainers.options.push_back(root.option(column));
    all -= std::min<Cost>(cost, 0);
  }
  if (all >= Total{1} << 62) return std::nullopt;

  ConflictGraph graph;
  Clashes clashes(problem);
  Ticker tick(context);
  const auto load = [&] {
    Packing packing;
    clashes.pack(gainers, packing);
    graph.options = gainers.options;
    graph.gains.clear();
    graph.words = packing.words;
    graph.rows.resize(graph.size() * graph.words);
    for (const OptionId option : graph.options) {
      tick(problem.uses(option).size() + graph.words);
      clashes.write_conflicts(packing, graph.gains.size(),
                              graph.rows.data() + graph.gains.size() * graph.words);
      graph.gains.push_back(-objective.cost(option));
    }
  };
  if (gainers.options.empty()) return graph;
  load();
  for (std::size_t place = 0; const std::size_t vertex : by_degeneracy(graph, tick))
    gainers.options[place++] = graph.options[vertex];
  load();
  work += 2 * graph.size() * graph.size() + 30 * root.entry_count();
  return graph;
}

}  // namespace dlx::detail::clique
