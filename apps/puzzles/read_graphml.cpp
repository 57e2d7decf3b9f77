// GraphML, through the XML parser that Boost.Graph's own reader uses. That reader does not tell the
// ids of the nodes, which the answers are made of, and passes over hyperedges.
#include "graph_formats.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>
#include <boost/property_tree/detail/rapidxml.hpp>

#include <algorithm>

namespace dlx::puzzles {
namespace {

namespace xml = boost::property_tree::detail::rapidxml;
using Element = xml::xml_node<>;

std::string_view name_of(const Element& element) { return {element.name(), element.name_size()}; }

std::string attribute_of(const Element& element, const char* name) {
  const auto* const attribute = element.first_attribute(name);
  return attribute == nullptr ? "" : std::string(attribute->value(), attribute->value_size());
}

std::vector<const Element*> children_of(const Element& parent) {
  std::vector<const Element*> children;
  for (const Element* child = parent.first_node(); child != nullptr;
       child = child->next_sibling()) {
    if (child->type() == xml::node_element) children.push_back(child);
  }
  return children;
}

/// Of its first text, which may be CDATA.
std::string text_in(const Element& element) {
  const Element* const text = element.first_node();
  return text == nullptr || text->type() == xml::node_element
             ? ""
             : std::string(text->value(), text->value_size());
}

class GraphmlReader {
 public:
  GraphmlReader(const GraphText& text, GraphBuilder& graph) : text_(text), graph_(graph) {
    for (const Line& line : text.lines) {
      starts_.push_back(characters_.size());
      characters_.append(line.text).push_back('\n');
    }
  }

  void read() {
    refuse_deep_nesting();
    xml::xml_document<> document;
    try {
      document.parse<xml::parse_validate_closing_tags | xml::parse_trim_whitespace>(
          characters_.data());
    } catch (const xml::parse_error& fault) {
      throw error(fault.where<char>(), fmt::format("this is not whole XML: {}", fault.what()));
    }
    bool has_graph = false;
    for (const Element* root : children_of(document)) {
      if (name_of(*root) != "graphml")
        throw error(root->name(), "this XML is no GraphML; save the graph as that");
      for (const Element* child : children_of(*root)) {
        if (name_of(*child) == "key") {
          read_key(*child);
        } else if (name_of(*child) != "graph") {
          pass_over(*child);
        } else if (std::exchange(has_graph, true)) {
          throw error(child->name(), "a second graph; give one at a time");
        } else {
          read_nodes(*child);
        }
      }
    }
    if (!has_graph) throw text_.error(text_.lines.back(), "this GraphML has no graph; add one");
    for (const Element* edge : edges_) read_edge(*edge);
  }

 private:
  struct Key {
    std::string name;
    std::string default_value;
  };

  [[nodiscard]] std::size_t line_of(const char* place) const {
    const auto after =
        std::ranges::upper_bound(starts_, static_cast<std::size_t>(place - characters_.data()));
    return text_.lines[after - starts_.begin() - 1].number;
  }
  [[nodiscard]] Error error(const char* place, std::string_view cause) const {
    return {text_.name, line_of(place), cause};
  }

  /// The parser recurses. This may count too many levels, but never too few.
  void refuse_deep_nesting() const {
    constexpr int deepest = 1000;
    int depth = 0;
    for (std::size_t at = characters_.find('<'); at != std::string::npos;
         at = characters_.find('<', at + 1)) {
      const std::string_view tag = std::string_view(characters_).substr(at);
      if (tag.starts_with("<!--") || tag.starts_with("<![CDATA[") || tag.starts_with("<?")) {
        at = std::min(characters_.find(tag[1] == '?'   ? "?>"
                                       : tag[2] == '-' ? "-->"
                                                       : "]]>",
                                       at + 2),
                      characters_.size());
        continue;
      }
      for (char quote_mark = '\0';
           ++at < characters_.size() && (quote_mark != '\0' || characters_[at] != '>');) {
        const char c = characters_[at];
        if (quote_mark == '\0' ? c == '"' || c == '\'' : c == quote_mark) quote_mark ^= c;
      }
      depth += tag.starts_with("</") ? -1 : characters_[at - 1] == '/' ? 0 : 1;
      if (depth > deepest || depth < 0)
        throw error(tag.data(), "this XML is nested too deeply, or closes what is not open");
    }
  }

  void read_key(const Element& key) {
    const std::string owner = attribute_of(key, "for");
    if (owner != "edge" && owner != "all" && !owner.empty()) return;
    const std::string id = attribute_of(key, "id");
    const std::string name = attribute_of(key, "attr.name");
    const Element* const default_value = key.first_node("default");
    keys_[id] = {name.empty() ? id : name, default_value != nullptr ? text_in(*default_value) : ""};
  }

  void pass_over(const Element& element) const {
    const std::string_view name = name_of(element);
    if (name == "data" || name == "desc" || name == "port") return;
    throw error(
        element.name(),
        fmt::format("dlx reads no {} here; give one flat graph of nodes and edges", quote(name)));
  }

  void read_nodes(const Element& graph) {
    for (const Element* child : children_of(graph)) {
      if (name_of(*child) == "edge") {
        edges_.push_back(child);
      } else if (name_of(*child) == "node") {
        const std::string id = attribute_of(*child, "id");
        if (id.empty() || graph_.find(id))
          throw error(child->name(), "this node has no id of its own; give it one");
        graph_.vertex(id, line_of(child->name()));
        for (const Element* part : children_of(*child)) pass_over(*part);
      } else {
        pass_over(*child);
      }
    }
  }

  void read_edge(const Element& edge) {
    const auto end = [&](const char* name) {
      if (const auto vertex = graph_.find(attribute_of(edge, name))) return *vertex;
      throw error(edge.name(), fmt::format("the {} {} of this edge is no node; declare it", name,
                                           quote(attribute_of(edge, name))));
    };
    graph_.add_edge(end("source"), end("target"), line_of(edge.name()));
    for (const auto& [id, key] : keys_) graph_.set_attribute(key.name, key.default_value);
    for (const Element* part : children_of(edge)) {
      pass_over(*part);
      if (name_of(*part) != "data") continue;
      const std::string id = attribute_of(*part, "key");
      graph_.set_attribute(keys_.contains(id) ? keys_[id].name : id, text_in(*part));
    }
  }

  const GraphText& text_;
  GraphBuilder& graph_;
  /// The parser's elements point into it.
  std::string characters_;
  /// Of each line.
  std::vector<std::size_t> starts_;
  /// Those of edges, by id.
  std::map<std::string, Key> keys_;
  std::vector<const Element*> edges_;
};

}  // namespace

bool read_graphml(const GraphText& text, GraphBuilder& graph) {
  const std::string_view start = trim(text.lines.front().text);
  if (!start.starts_with("<?xml") && !start.starts_with("<graphml") && !start.starts_with("<!"))
    return false;
  GraphmlReader(text, graph).read();
  return true;
}

}  // namespace dlx::puzzles
