#pragma once

#include <dlx/puzzles/graph.hpp>

#include <optional>
#include <string_view>

// A reader for each format of graph. Each leaves repeated edges in, and throws `Error` at a fault.
namespace dlx::puzzles {

/// Never blank. Only spaces are trimmed, as a tab may be an empty cell.
struct Line {
  std::size_t number = 0;
  std::string text;
};

struct GraphText {
  std::string name;
  /// At least one.
  std::vector<Line> lines;

  [[nodiscard]] Error error(const Line& line, std::string_view cause) const {
    return {name, line.number, cause};
  }
  /// Takes an integer from `least` to `most` off `rest`, which is what is left of `line`.
  std::size_t take_number(const Line& line, std::string_view& rest, std::string_view meaning,
                          std::size_t least, std::size_t most) const;
};

bool is_comment(std::string_view line);
/// No edges, and vertices named by their numbers.
Graph numbered_vertices(std::size_t count, std::size_t first);

Graph read_edge_list(const GraphText& text, const GraphOptions& options);

/// These give nothing if the text is in another format. A vertex may be named `p` or `graph`.
std::optional<Graph> read_dimacs(const GraphText& text);
std::optional<Graph> read_dot(const GraphText& text);
std::optional<Graph> read_graph6(const GraphText& text);
std::optional<Graph> read_matrix_market(const GraphText& text);

}  // namespace dlx::puzzles
