// The one file of the program that includes Boost.Graph, which is slow to compile.
#include "puzzles/read_dot.hpp"

#define BOOST_ALLOW_DEPRECATED_HEADERS  // Boost 1.74 includes some of its own.
#define BOOST_BIND_GLOBAL_PLACEHOLDERS
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>

namespace dlx::puzzles {
namespace {

template <class Direction>
Graph read_as(const std::string& text) {
  boost::adjacency_list<boost::vecS, boost::vecS, Direction,
                        boost::property<boost::vertex_name_t, std::string>>
      parsed;
  boost::dynamic_properties properties(boost::ignore_other_properties);
  properties.property("dlx vertex name", get(boost::vertex_name, parsed));
  boost::read_graphviz(text, parsed, properties, "dlx vertex name");
  Graph graph;
  for (const auto vertex : boost::make_iterator_range(vertices(parsed)))
    graph.names.push_back(get(boost::vertex_name, parsed, vertex));
  for (const auto edge : boost::make_iterator_range(edges(parsed)))
    graph.edges.emplace_back(source(edge, parsed), target(edge, parsed));
  return graph;
}

}  // namespace

Graph read_dot(const std::string& text, bool is_directed) {
  constexpr int deepest = 100;  // The parser recurses.
  int depth = 0;
  for (const char c : text) {
    depth = std::max(depth + (c == '{' ? 1 : c == '}' ? -1 : 0), 0);
    if (depth > deepest) throw Error("subgraphs are nested too deeply; flatten them");
  }
  try {
    return is_directed ? read_as<boost::directedS>(text) : read_as<boost::undirectedS>(text);
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw Error("this DOT graph cannot be read: " +
                printable(std::string_view(error.what()).substr(0, 200)) +
                "; check it with Graphviz");
  }
}

}  // namespace dlx::puzzles
