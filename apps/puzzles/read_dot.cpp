#include "puzzles/graph_formats.hpp"

#include <dlx/error.hpp>
#include <dlx/fields.hpp>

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

/// The length of the comment, string, word or single character that `text` starts with.
std::size_t token_length(std::string_view text) {
  const auto through = [&](std::string_view end) {
    return std::min(text.find(end, 1), text.size() - end.size()) + end.size();
  };
  if (text.starts_with("/*")) return through("*/");
  if (text.starts_with("//") || text.starts_with('#')) return through("\n");
  std::size_t length = 1;
  if (text.starts_with('"')) {
    while (length < text.size() && text[length] != '"') length += text[length] == '\\' ? 2 : 1;
    return std::min(length + 1, text.size());
  }
  for (int open = text.starts_with('<') ? 1 : 0; open > 0 && length < text.size(); ++length) {
    open += text[length] == '<' ? 1 : text[length] == '>' ? -1 : 0;
  }
  return std::max(length, std::min(text.find_first_of(" \t\n{}[];,=:-/\"<"), text.size()));
}

std::string_view take_token(std::string_view& text) {
  const std::string_view token = text.substr(0, token_length(text));
  text.remove_prefix(token.size());
  return token;
}

bool is_space_or_comment(std::string_view token) { return token.find_first_of(" \t\n/#") == 0; }

/// Takes the next token that has a meaning off `text`, and gives it in small letters.
std::string take_word(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view token = take_token(text);
    if (!is_space_or_comment(token)) return lower_case(token);
  }
  return "";
}

/// DOT lets a subgraph do without its keyword, as in `a -- {b c}`, and Boost 1.74 does not.
std::string with_subgraph_keywords(std::string_view text) {
  constexpr int deepest = 100;  // The parser recurses.
  std::string spelled;
  int depth = 0;
  int since_keyword = 2;
  while (!text.empty()) {
    const std::string_view token = take_token(text);
    if (token == "{" && ++depth > 1 && since_keyword > 1) spelled += " subgraph ";
    if (token == "}" && depth > 0) --depth;
    if (depth > deepest) throw Error("its subgraphs are nested too deeply");
    spelled += token;
    if (is_space_or_comment(token)) continue;
    since_keyword = lower_case(token) == "subgraph" ? 0
                    : token == "{"                  ? 2
                                                    : std::min(since_keyword + 1, 2);
  }
  return spelled;
}

}  // namespace

std::optional<Graph> read_dot(const std::vector<Line>& lines, const std::string& name) {
  std::string text;
  for (const Line& line : lines) text.append(line.text).push_back('\n');
  std::string_view rest = text;
  std::string kind = take_word(rest);
  if (kind == "strict") kind = take_word(rest);
  if ((kind != "graph" && kind != "digraph") || rest.find('{') == std::string_view::npos)
    return std::nullopt;
  try {
    const std::string spelled = with_subgraph_keywords(text);
    return kind == "graph" ? read_as<boost::undirectedS>(spelled)
                           : read_as<boost::directedS>(spelled);
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    // The parser names the token at fault but not its place.
    throw Error(name, lines.end()[-std::ranges::count(rest, '\n')].number,
                "the DOT graph that starts here cannot be read: " +
                    printable(std::string_view(error.what()).substr(0, 200)) +
                    "; check it with Graphviz");
  }
}

}  // namespace dlx::puzzles
