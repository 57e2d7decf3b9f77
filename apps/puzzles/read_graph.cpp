#include "puzzles/graph_formats.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace dlx::puzzles {
namespace {

constexpr std::size_t max_bytes = std::size_t{256} << 20;

Graph read_any(const std::vector<Line>& lines, const std::string& name) {
  if (auto graph = read_dot(lines, name)) return std::move(*graph);
  if (auto graph = read_dimacs(lines, name)) return std::move(*graph);
  return read_edge_list(lines, name);
}

}  // namespace

Graph read_graph(std::istream& input, const std::string& name) {
  LineReader reader(input, name);
  std::vector<Line> lines;
  std::size_t bytes = 0;
  while (const auto line = reader.next()) {
    if (!trim(*line).empty()) lines.push_back({reader.line_number(), std::string(trim(*line))});
    bytes += line->size();
    if (bytes > max_bytes || lines.size() > 2 * max_edges) {
      throw reader.error(fmt::format("the graph is past the limit of {} edges or {} MiB; split it",
                                     max_edges, max_bytes >> 20));
    }
  }
  Graph graph = read_any(lines, name);
  for (auto& [from, to] : graph.edges) {
    if (from > to) std::swap(from, to);
  }
  std::ranges::sort(graph.edges);
  graph.edges.erase(std::unique(graph.edges.begin(), graph.edges.end()), graph.edges.end());
  if (graph.names.size() > max_vertices || graph.edges.size() > max_edges) {
    throw reader.error(
        fmt::format("the graph is past the limit of {} vertices or {} edges; split it",
                    max_vertices, max_edges));
  }
  return graph;
}

}  // namespace dlx::puzzles
