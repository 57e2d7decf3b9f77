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
  const auto is_problem_line = [](const Line& line) {
    std::string_view rest = line.text;
    return lower_case(take_field(rest)) == "p" && !take_field(rest).empty() &&
           !take_field(rest).empty();
  };
  if (std::ranges::any_of(lines, is_problem_line)) return read_dimacs(lines, name);
  std::string text;
  for (const Line& line : lines) text.append(line.text).push_back('\n');
  for (const Line& line : lines) {
    std::string_view rest = line.text;
    std::string word = lower_case(take_field(rest, " \t{"));
    if (word == "strict") word = lower_case(take_field(rest, " \t{"));
    if ((word != "graph" && word != "digraph") || text.find('{') == std::string::npos) continue;
    try {
      return read_dot(text, word == "digraph");
    } catch (const Error& cause) {
      throw Error(name, line.number, cause.what());
    }
  }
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
