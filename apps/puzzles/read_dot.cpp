// Graphviz's DOT, by its grammar. The reader in Boost.Graph refuses names beyond ASCII and lists of
// vertices, drops the loops of a strict graph, and gives no line for a fault.
#include "dot_tokens.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>
#include <set>
#include <utility>

namespace dlx::puzzles {
namespace {

class DotParser {
 public:
  DotParser(const GraphText& text, GraphBuilder& graph)
      : text_(text), graph_(graph), tokens_(text), token_(tokens_.next()) {}

  /// Reads up to the graph's first brace, and returns whether there is one.
  bool read_opening() {
    accept("strict");
    arrow_ = accept("graph") ? "--" : accept("digraph") ? "->" : "";
    if (!arrow_.empty() && token_.kind == Kind::name) advance();
    return !arrow_.empty() && is("{");
  }

  void read_body() {
    Subgraph root;
    read_statements(root, 0);
    accept(";");
    if (token_.kind != Kind::end) throw unexpected("the end of the file, after one graph");
  }

 private:
  using Kind = DotToken::Kind;
  using Vertices = std::set<std::size_t>;
  using Attributes = std::map<std::string, std::string>;
  /// One with a name can be opened again, and then stands for all that it has held.
  struct Subgraph {
    Vertices vertices;
    std::map<std::string, std::shared_ptr<Subgraph>> named{};
    /// What its edges have unless they say otherwise.
    Attributes defaults{};
  };
  static constexpr int deepest = 100;

  void read_statements(Subgraph& within, int depth) {
    if (depth > deepest)
      throw Error(text_.name, token_.line, "the subgraphs are nested too deeply; flatten them");
    expect("{");
    while (!accept("}")) {
      if (accept(";")) continue;
      if (accept("edge")) {
        read_attributes(within.defaults);
      } else if (Attributes unused; accept("graph") || accept("node")) {
        read_attributes(unused);
      } else {
        read_chain(within, depth);
      }
    }
  }

  /// Vertices, or several lots of them with edges between, or else `name = value`. A subgraph
  /// stands for what it holds at the end of the statement.
  void read_chain(Subgraph& within, int depth) {
    const std::size_t line = token_.line;
    std::vector<std::shared_ptr<Subgraph>> lots;
    do {
      lots.push_back(is("{") || is("subgraph") ? read_subgraph(within, depth)
                                               : std::make_shared<Subgraph>(Subgraph{read_list()}));
      if (depth > 0)
        within.vertices.insert(lots.back()->vertices.begin(), lots.back()->vertices.end());
    } while (accept(arrow_));
    Attributes attributes = within.defaults;
    read_attributes(attributes);
    for (std::size_t i = 1; i < lots.size(); ++i)
      join(lots[i - 1]->vertices, lots[i]->vertices, attributes, line);
  }

  void join(const Vertices& tails, const Vertices& heads, const Attributes& attributes,
            std::size_t line) {
    for (const std::size_t tail : tails) {
      for (const std::size_t head : heads) {
        graph_.add_edge(tail, head, line);
        for (const auto& [name, value] : attributes) graph_.set_attribute(name, value);
      }
    }
  }

  std::shared_ptr<Subgraph> read_subgraph(Subgraph& within, int depth) {
    std::shared_ptr<Subgraph> unnamed;
    auto& subgraph =
        accept("subgraph") && token_.kind == Kind::name ? within.named[take_name()] : unnamed;
    if (!subgraph) subgraph = std::make_shared<Subgraph>(Subgraph{{}, {}, within.defaults});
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
      vertices.insert(graph_.vertex(name, token_.line));
      while (accept(":")) take_name();  // A port is a place on the vertex.
    } while (accept(","));
    return vertices;
  }

  /// Keeps those that may be a weight. The others are for drawing.
  void read_attributes(Attributes& attributes) {
    while (accept("[")) {
      while (!accept("]")) {
        const std::string name = take_name();
        const std::string value = accept("=") ? take_name() : "";
        if (name == "weight" || name == "cost" || name == "label" ||
            name == graph_.options().weight)
          attributes[name] = value;
        if (!accept(",")) accept(";");
      }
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
  GraphBuilder& graph_;
  DotTokens tokens_;
  DotToken token_;
  std::string_view arrow_;
};

}  // namespace

bool read_dot(const GraphText& text, GraphBuilder& graph) {
  std::optional<DotParser> parser;
  try {
    if (!parser.emplace(text, graph).read_opening()) return false;
  } catch (const Error&) {
    return false;
  }
  parser->read_body();
  return true;
}

}  // namespace dlx::puzzles
