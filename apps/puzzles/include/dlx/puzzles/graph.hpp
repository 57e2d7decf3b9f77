#pragma once

#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <functional>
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
  /// By edge, in units of so many decimal places. Empty if it has none.
  std::vector<Cost> weights{};
  int decimal_places = 0;
};

/// The formats that a file may not tell apart by itself.
enum class GraphFormat { automatic, edges, adjacency, metis, tgf };

struct GraphOptions {
  /// Whether an edge list starts with the names of its columns, or with its numbers of vertices and
  /// edges. By default that is told from the content.
  std::optional<bool> header{};
  /// Is told of what is read in the one way that fits, but may surprise.
  Warn warn{};
  GraphFormat format = GraphFormat::automatic;
  /// Whether to read the edges' weights, if they have any.
  bool is_weighted = false;
  /// The column or attribute that has them. By default it is "weight", "cost" or the like.
  std::optional<std::string> weight{};
  /// As for `Notation`.
  std::optional<char> decimal_mark{};
  /// Names with one key are one vertex. By default a name is its own key.
  std::function<std::string(std::string_view name)> key_of_name{};
};

/// Reads a list of edges or of neighbors, DIMACS, DOT, GraphML, Matrix Market, METIS, TGF or
/// graph6. Throws `Error`, naming `name`, the line and the cause. If two readings fit, the cause
/// names the program's flags for the `options` that choose.
Graph read_graph(std::istream& input, const std::string& name, const GraphOptions& options = {});

struct GraphModel {
  Problem problem;
  /// What each option says, fit to print.
  std::vector<std::string> meanings;
};

/// An option for each vertex and color, with a secondary item for each edge and color.
GraphModel colorings(const Graph& graph, std::size_t colors);
/// An option for each edge, whose weight is its cost.
GraphModel matchings(const Graph& graph);
/// As `solve`, for a model from `matchings`, but in polynomial time.
Result<std::optional<Cover>> perfect_matching(const GraphModel& model,
                                              const Settings& settings = {});

}  // namespace dlx::puzzles
