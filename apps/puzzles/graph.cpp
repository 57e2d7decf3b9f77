#include <dlx/puzzles/graph.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx::puzzles {
namespace {

/// As an edge list has it.
std::string name_text(const std::string& name) {
  if (name.find_first_of(" \t,;\"") == std::string::npos && name.find_first_of("#%/") != 0)
    return printable(name);
  std::string text = "\"";
  for (const char c : printable(name)) text.append(c == '"' ? 2 : 1, c);
  return text + '"';
}

/// Vertex n is item n.
GraphModel with_vertices(const Graph& graph) {
  for (const auto& [from, to] : graph.edges) {
    if (std::max(from, to) >= graph.names.size())
      throw Error(
          fmt::format("an edge has the vertex {}, which has no name; add it", std::max(from, to)));
  }
  GraphModel model;
  for (const std::string& name : graph.names) model.problem.add_primary("v." + name);
  return model;
}

}  // namespace

GraphModel colorings(const Graph& graph, std::size_t colors) {
  if (colors > max_items / std::max<std::size_t>(graph.names.size() + graph.edges.size(), 1)) {
    throw Error(
        fmt::format("vertices and edges times colors come to more than {}; use fewer", max_items));
  }
  GraphModel model = with_vertices(graph);
  // By vertex, the item of each of its edges for the first color.
  std::vector<std::vector<ItemId>> edges_at(graph.names.size());
  std::vector<bool> has_loop(graph.names.size());
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
    const auto [from, to] = graph.edges[edge];
    has_loop[from] = has_loop[from] || from == to;
    for (const std::size_t end : {from, to})
      edges_at[end].push_back(static_cast<ItemId>(model.problem.item_count()));
    for (std::size_t color = 1; color <= colors; ++color)
      model.problem.add_secondary(fmt::format("e{}.{}", edge + 1, color));
  }
  for (ItemId vertex = 0; vertex < graph.names.size(); ++vertex) {
    for (ItemId color = 0; color < colors && !has_loop[vertex]; ++color) {
      std::vector<Use> uses{vertex};
      for (const ItemId edge : edges_at[vertex]) uses.emplace_back(edge + color);
      model.problem.add_option(uses);
      model.meanings.push_back(fmt::format("{} {}", printable(graph.names[vertex]), color + 1));
    }
  }
  return model;
}

GraphModel matchings(const Graph& graph) {
  GraphModel model = with_vertices(graph);
  if (!graph.weights.empty() && graph.weights.size() != graph.edges.size())
    throw Error("the graph has weights for some edges only; give one for each");
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
    const auto [from, to] = graph.edges[edge];
    if (from == to) continue;
    model.problem.add_option({Use(static_cast<ItemId>(from)), Use(static_cast<ItemId>(to))},
                             graph.weights.empty() ? 0 : graph.weights[edge]);
    model.meanings.push_back(name_text(graph.names[from]) + ' ' + name_text(graph.names[to]));
  }
  return model;
}

}  // namespace dlx::puzzles
