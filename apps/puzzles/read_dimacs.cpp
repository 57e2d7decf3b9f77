#include "puzzles/graph_formats.hpp"

#include <dlx/fields.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace dlx::puzzles {
namespace {

/// As in "p edge 4 5".
bool is_problem_line(const Line& line) {
  std::string_view rest = line.text;
  if (lower_case(take_field(rest)) != "p") return false;
  take_field(rest);
  return take_field(rest).find_first_of("0123456789") == 0 && !take_field(rest).empty();
}

}  // namespace

std::optional<Graph> read_dimacs(const std::vector<Line>& lines, const std::string& name) {
  if (std::ranges::none_of(lines, is_problem_line)) return std::nullopt;
  Graph graph;
  std::optional<std::size_t> announced;
  for (const Line& line : lines) {
    std::string_view rest = line.text;
    const auto number = [&](std::string_view meaning, std::size_t least, std::size_t most) {
      const std::string_view field = take_field(rest);
      const auto value = parse_integer(field);
      if (value && std::cmp_greater_equal(*value, least) && std::cmp_less_equal(*value, most))
        return static_cast<std::size_t>(*value);
      throw Error(
          name, line.number,
          fmt::format("{} cannot be {}; give {} to {}", quote(field), meaning, least, most));
    };
    const std::string kind = lower_case(take_field(rest));
    if (kind == "p" && !announced) {
      take_field(rest);
      const std::size_t vertices = number("the number of vertices", 0, max_vertices);
      announced = number("the number of edges", 0, 2 * max_edges);
      while (graph.names.size() < vertices)
        graph.names.push_back(std::to_string(graph.names.size() + 1));
    } else if (kind == "e") {
      const std::size_t from = number("a vertex", 1, graph.names.size());
      graph.edges.emplace_back(from - 1, number("a vertex", 1, graph.names.size()) - 1);
    } else if (kind != "c" && kind != "n" && !is_comment(kind)) {
      throw Error(
          name, line.number,
          "this is no line of a DIMACS graph; start an edge with 'e' and a comment with 'c'");
    }
  }
  // Some files count each edge from both ends.
  if (graph.edges.size() < announced && 2 * graph.edges.size() != announced) {
    throw Error(name, lines.back().number,
                fmt::format("the file ends after {} of {} edges; check that it is whole",
                            graph.edges.size(), *announced));
  }
  return graph;
}

}  // namespace dlx::puzzles
