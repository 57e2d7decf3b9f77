#include "graph_formats.hpp"

#include <dlx/amounts.hpp>
#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx::puzzles {
namespace {

/// As in "p edge 4 5".
bool is_problem_line(const Line& line) {
  std::string_view rest = line.text;
  if (lower_case(take_field(rest)) != "p") return false;
  take_field(rest);
  return take_field(rest).find_first_of("0123456789") == 0 && !take_field(rest).empty();
}

/// Comments, the weights of vertices, and the dimension, points and parameters of a geometric
/// graph.
bool says_nothing_of_edges(std::string_view kind) {
  return kind.starts_with('c') || kind == "n" || kind == "d" || kind == "v" || kind == "x" ||
         is_comment(kind);
}

}  // namespace

bool read_dimacs(const GraphText& text, GraphBuilder& graph) {
  if (std::ranges::none_of(text.lines, is_problem_line)) return false;
  std::size_t edges = 0;
  std::optional<std::size_t> announced;
  for (const Line& line : text.lines) {
    std::string_view rest = line.text;
    const std::string kind = lower_case(take_field(rest));
    if (kind == "p" && !announced) {
      take_field(rest);
      const std::size_t vertices =
          text.take_number(line, rest, "the number of vertices", 0, max_vertices);
      announced = text.take_number(line, rest, "the number of edges", 0, 2 * max_edges);
      graph.add_numbered_vertices(vertices, 1);
    } else if (kind == "e") {
      const std::size_t from = text.take_number(line, rest, "a vertex", 1, graph.names().size());
      const std::size_t to = text.take_number(line, rest, "a vertex", 1, graph.names().size());
      graph.add_edge(from - 1, to - 1, line.number);
      ++edges;
      const std::string_view weight = is_comment(rest) ? "" : take_field(rest);
      if ((!weight.empty() && !is_amount(weight)) || !(trim(rest).empty() || is_comment(rest)))
        throw text.error(line, "this edge has more than its ends and a weight; delete the rest");
      graph.set_attribute("weight", weight);
    } else if (!says_nothing_of_edges(kind)) {
      throw text.error(
          line, "this is no line of a DIMACS graph; start an edge with 'e' and a comment with 'c'");
    }
  }
  if (edges < announced) {
    throw text.error(
        text.lines.back(),
        fmt::format(
            "the file ends after {} of {} edges; check that it is whole, or correct the number",
            edges, *announced));
  }
  return true;
}

}  // namespace dlx::puzzles
