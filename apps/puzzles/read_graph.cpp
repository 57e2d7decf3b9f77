#include "graph_formats.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace dlx::puzzles {
namespace {

constexpr std::size_t max_bytes = std::size_t{256} << 20;

Graph read_any(const GraphText& text, const GraphOptions& options) {
  for (const auto read : {read_matrix_market, read_dot, read_dimacs, read_graph6}) {
    if (auto graph = read(text)) return std::move(*graph);
  }
  return read_edge_list(text, options);
}

}  // namespace

std::size_t GraphText::take_number(const Line& line, std::string_view& rest,
                                   std::string_view meaning, std::size_t least,
                                   std::size_t most) const {
  const std::string_view field = take_field(rest);
  const auto value = parse_integer(field);
  if (value && std::cmp_greater_equal(*value, least) && std::cmp_less_equal(*value, most))
    return static_cast<std::size_t>(*value);
  throw error(line,
              fmt::format("{} cannot be {}; give {} to {}", quote(field), meaning, least, most));
}

bool is_comment(std::string_view line) {
  line = trim(line);
  return line.starts_with('#') || line.starts_with('%') || line.starts_with("//");
}

Graph numbered_vertices(std::size_t count, std::size_t first) {
  Graph graph;
  while (graph.names.size() < count)
    graph.names.push_back(std::to_string(first + graph.names.size()));
  return graph;
}

Graph read_graph(std::istream& input, const std::string& name, const GraphOptions& options) {
  LineReader reader(input, name);
  GraphText text{name, {}};
  std::size_t bytes = 0;
  while (const auto line = reader.next()) {
    if (!trim(*line).empty()) {
      const std::size_t first = line->find_first_not_of(' ');
      text.lines.push_back(
          {reader.line_number(),
           std::string(line->substr(first, line->find_last_not_of(' ') + 1 - first))});
    }
    bytes += line->size();
    if (bytes > max_bytes || text.lines.size() > 2 * max_edges) {
      throw reader.error(fmt::format("the graph is past the limit of {} edges or {} MiB; split it",
                                     max_edges, max_bytes >> 20));
    }
  }
  Graph graph = read_any(text, options);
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
