#pragma once

#include "puzzles/graph.hpp"

#include <optional>

// A reader for each format of graph. Each leaves repeated edges in, and throws `Error` at a fault.
namespace dlx::puzzles {

/// Trimmed, and never empty.
struct Line {
  std::size_t number = 0;
  std::string text;
};

inline bool is_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with('%') || line.starts_with("//");
}

Graph read_edge_list(const std::vector<Line>& lines, const std::string& name);

/// These two give nothing if the lines are in another format. A vertex may be named `p` or `graph`.
std::optional<Graph> read_dimacs(const std::vector<Line>& lines, const std::string& name);
std::optional<Graph> read_dot(const std::vector<Line>& lines, const std::string& name);

}  // namespace dlx::puzzles
