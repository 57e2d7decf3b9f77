#pragma once

#include <dlx/problem.hpp>

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace dlx::puzzles {

inline constexpr std::size_t max_vertices = 1'000'000;
inline constexpr std::size_t max_edges = 5'000'000;
inline constexpr std::size_t max_colors = 10'000;

/// Edges have no direction, and none is listed twice.
struct Graph {
  std::vector<std::string> names;
  std::vector<std::pair<std::size_t, std::size_t>> edges;
};

struct GraphOptions {
  /// Whether an edge list starts with the names of its columns, or with its numbers of vertices and
  /// edges. By default that is told from the content.
  std::optional<bool> header{};
  /// Is told where two readings fit. It names the program's flags for `header`.
  Warn warn{};
};

/// Reads an edge list, DIMACS, DOT, Matrix Market or graph6. Throws `Error`, naming `name`, the
/// line and the cause.
Graph read_graph(std::istream& input, const std::string& name, const GraphOptions& options = {});

struct GraphModel {
  Problem problem;
  /// What each option says, fit to print.
  std::vector<std::string> meanings;
};

/// An option for each vertex and color, with a secondary item for each edge and color.
GraphModel colorings(const Graph& graph, std::size_t colors);
/// An option for each edge.
GraphModel matchings(const Graph& graph);

}  // namespace dlx::puzzles
