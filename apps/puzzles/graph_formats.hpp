#pragma once

#include "graph_builder.hpp"

#include <optional>
#include <string_view>

// A reader for each format of graph. Each throws `Error` at a fault.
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
/// `line` with an x for each character within double quotes, to search for marks outside them.
std::string without_quoted(std::string_view line);

/// These do nothing and return false if the text is in another format, unless the options ask for
/// theirs. A vertex may be named `p` or `graph`.
bool read_adjacency_list(const GraphText& text, GraphBuilder& graph);
bool read_dimacs(const GraphText& text, GraphBuilder& graph);
bool read_dot(const GraphText& text, GraphBuilder& graph);
bool read_graph6(const GraphText& text, GraphBuilder& graph);
bool read_graphml(const GraphText& text, GraphBuilder& graph);
bool read_matrix_market(const GraphText& text, GraphBuilder& graph);
bool read_metis(const GraphText& text, GraphBuilder& graph);
bool read_tgf(const GraphText& text, GraphBuilder& graph);
/// Every line must be an edge, a comment or part of the heading.
bool read_edge_list(const GraphText& text, GraphBuilder& graph);

}  // namespace dlx::puzzles
