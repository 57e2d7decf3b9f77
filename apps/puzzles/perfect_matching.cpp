// The search settles most graphs at once, but may take exponential time to see that an odd set of
// vertices is cut off. Edmonds's blossom algorithm (1965), from Boost.Graph, never does.
#include <dlx/puzzles/graph.hpp>

#include <dlx/search.hpp>
#include <dlx/watchdog.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

#include <algorithm>

namespace dlx::puzzles {
namespace {

using Adjacency = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

bool has_odd_component(const Adjacency& graph) {
  std::vector<std::size_t> components(num_vertices(graph));
  std::vector<boost::default_color_type> colors(components.size());
  std::vector<bool> is_odd(
      boost::connected_components(graph, components.data(), boost::color_map(colors.data())));
  for (const std::size_t component : components) is_odd[component].flip();
  return std::ranges::count(is_odd, true) != 0;
}

/// By vertex, its mate in a largest matching. Nothing if it was stopped.
std::optional<std::vector<std::size_t>> find_mates(const Adjacency& graph, const Watchdog& watchdog,
                                                   std::uint64_t& nodes) {
  std::vector<std::size_t> mates(num_vertices(graph));
  boost::extra_greedy_matching<Adjacency, std::size_t*>::find_matching(graph, mates.data());
  const auto indices = get(boost::vertex_index, graph);
  boost::edmonds_augmenting_path_finder finder(graph, mates.data(), indices);
  while (finder.augment_matching()) {
    if (watchdog.should_stop(++nodes)) return std::nullopt;
  }
  finder.get_current_matching(mates.data());
  return mates;
}

}  // namespace

Result<std::optional<Cover>> perfect_matching(const GraphModel& model, const Settings& settings) {
  const Problem& problem = model.problem;
  const Watchdog watchdog(settings);
  Settings briefly = watchdog.remaining(0);
  briefly.node_limit = watchdog.allowance(0, problem.item_count());
  const bool has_demands = !settings.force.empty() || !settings.forbid.empty();
  auto result = solve(problem, has_demands ? settings : briefly);
  Statistics& statistics = result.statistics;
  if (result.status != Status::stopped || has_demands || watchdog.should_stop(statistics.nodes))
    return result;

  Adjacency graph(problem.item_count());
  for (OptionId edge = 0; edge < problem.option_count(); ++edge)
    add_edge(problem.uses(edge)[0].item, problem.uses(edge)[1].item, graph);
  if (has_odd_component(graph)) {
    result.status = Status::complete;
  } else if (const auto mates = find_mates(graph, watchdog, statistics.nodes)) {
    Cover cover;
    for (OptionId edge = 0; edge < problem.option_count(); ++edge) {
      if ((*mates)[problem.uses(edge)[0].item] == problem.uses(edge)[1].item) cover.push_back(edge);
    }
    if (2 * cover.size() == problem.item_count()) result.value = std::move(cover);
    result.status = Status::complete;
  }
  statistics.engine = "blossoms";
  statistics.seconds = watchdog.seconds();
  statistics.stop_reason =
      result.status == Status::stopped ? watchdog.stop_reason(statistics.nodes) : StopReason::none;
  return result;
}

}  // namespace dlx::puzzles
