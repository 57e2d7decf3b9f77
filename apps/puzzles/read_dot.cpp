// Graphviz's DOT, by its grammar. The reader in Boost.Graph refuses much that is valid, and drops
// the loops of a strict graph.
#include "dot_tokens.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <utility>

namespace dlx::puzzles {
namespace {

class DotParser {
 public:
  explicit DotParser(const GraphText& text) : text_(text), tokens_(text), token_(tokens_.next()) {}

  /// Reads up to the graph's first brace, and returns whether there is one.
  bool read_opening() {
    accept("strict");
    arrow_ = accept("graph") ? "--" : accept("digraph") ? "->" : "";
    if (!arrow_.empty() && token_.kind == Kind::name) advance();
    return !arrow_.empty() && is("{");
  }

  /// The vertices are in the order of their names.
  Graph read_body() {
    Subgraph root;
    read_statements(root, 0);
    accept(";");
    if (token_.kind != Kind::end) throw unexpected("the end of the file, after one graph");
    Graph graph;
    std::vector<std::size_t> places(numbers_.size());
    for (const auto& [name, number] : numbers_) {
      places[number] = graph.names.size();
      graph.names.push_back(name);
    }
    for (const auto& [from, to] : edges_) graph.edges.emplace_back(places[from], places[to]);
    return graph;
  }

 private:
  using Kind = DotToken::Kind;
  using Vertices = std::set<std::size_t>;
  /// One with a name can be opened again, and then stands for all that it has held.
  struct Subgraph {
    Vertices vertices;
    std::map<std::string, std::shared_ptr<Subgraph>> named;
  };
  static constexpr int deepest = 100;

  void read_statements(Subgraph& within, int depth) {
    if (depth > deepest)
      throw Error(text_.name, token_.line, "the subgraphs are nested too deeply; flatten them");
    expect("{");
    while (!accept("}")) {
      if (accept(";")) continue;
      if (!accept("graph") && !accept("node") && !accept("edge")) read_chain(within, depth);
      while (accept("[")) skip_attributes();
    }
  }

  /// Vertices, or several lots of them with edges between, or else `name = value`. A subgraph
  /// stands for what it holds at the end of the statement.
  void read_chain(Subgraph& within, int depth) {
    std::vector<std::shared_ptr<Subgraph>> lots;
    do {
      lots.push_back(is("{") || is("subgraph")
                         ? read_subgraph(within, depth)
                         : std::make_shared<Subgraph>(Subgraph{read_list(), {}}));
      if (depth > 0)
        within.vertices.insert(lots.back()->vertices.begin(), lots.back()->vertices.end());
    } while (accept(arrow_));
    for (std::size_t i = 1; i < lots.size(); ++i) join(lots[i - 1]->vertices, lots[i]->vertices);
  }

  void join(const Vertices& tails, const Vertices& heads) {
    if (edges_.size() + std::uint64_t{tails.size()} * heads.size() > 2 * max_edges) {
      throw Error(text_.name, token_.line,
                  fmt::format("the graph is past the limit of {} edges; split it", max_edges));
    }
    for (const std::size_t tail : tails) {
      for (const std::size_t head : heads) edges_.emplace_back(tail, head);
    }
  }

  std::shared_ptr<Subgraph> read_subgraph(Subgraph& within, int depth) {
    std::shared_ptr<Subgraph> unnamed;
    auto& subgraph =
        accept("subgraph") && token_.kind == Kind::name ? within.named[take_name()] : unnamed;
    if (!subgraph) subgraph = std::make_shared<Subgraph>();
    read_statements(*subgraph, depth + 1);
    return subgraph;
  }

  Vertices read_list() {
    Vertices vertices;
    do {
      const std::string name = take_name();
      if (vertices.empty() && accept("=")) {
        take_name();
        break;
      }
      vertices.insert(numbers_.try_emplace(name, numbers_.size()).first->second);
      while (accept(":")) take_name();  // A port is a place on the vertex.
    } while (accept(","));
    return vertices;
  }

  void skip_attributes() {
    while (!accept("]")) {
      take_name();
      if (accept("=")) take_name();
      if (!accept(",")) accept(";");
    }
  }

  DotToken advance() { return std::exchange(token_, tokens_.next()); }
  [[nodiscard]] bool is(std::string_view text) const {
    return token_.kind != Kind::name && token_.text == text;
  }
  bool accept(std::string_view text) {
    if (!is(text)) return false;
    advance();
    return true;
  }
  void expect(std::string_view mark) {
    if (!accept(mark)) throw unexpected(quote(mark));
  }
  std::string take_name() {
    if (token_.kind != Kind::name)
      throw unexpected(is("--") || is("->") ? "a name, or " + quote(arrow_) + " after one"
                                            : "a name");
    return advance().text;
  }
  [[nodiscard]] Error unexpected(std::string_view wanted) const {
    return {text_.name, token_.line,
            fmt::format("DOT needs {} here, not {}; correct it", wanted,
                        token_.kind == Kind::end ? "the end of the file" : quote(token_.text))};
  }

  const GraphText& text_;
  DotTokens tokens_;
  DotToken token_;
  std::string_view arrow_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::pair<std::size_t, std::size_t>> edges_;
};

}  // namespace

std::optional<Graph> read_dot(const GraphText& text) {
  std::optional<DotParser> parser;
  try {
    if (!parser.emplace(text).read_opening()) return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
  return parser->read_body();
}

}  // namespace dlx::puzzles
