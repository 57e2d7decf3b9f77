#pragma once

#include "puzzles/graph.hpp"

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
Graph read_dimacs(const std::vector<Line>& lines, const std::string& name);
/// Its errors give the cause but no place.
Graph read_dot(const std::string& text, bool is_directed);

}  // namespace dlx::puzzles
