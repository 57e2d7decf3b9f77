#pragma once

#include "puzzles/graph.hpp"

namespace dlx::puzzles {

/// The vertices and edges of a Graphviz graph, repeats included. Throws `Error` with the cause.
Graph read_dot(const std::string& text, bool is_directed);

}  // namespace dlx::puzzles
