// Trivial Graph Format: a line "ID LABEL" for each vertex, a line "#", and "ID ID LABEL" for each
// edge.
#include "graph_formats.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dlx::puzzles {

bool read_tgf(const GraphText& text, GraphBuilder& graph) {
  const bool is_asked = graph.options().format == GraphFormat::tgf;
  const auto divider =
      std::ranges::find_if(text.lines, [](const Line& line) { return trim(line.text) == "#"; });
  const std::span vertices(text.lines.begin(), divider);
  const std::span edges(divider == text.lines.end() ? divider : divider + 1, text.lines.end());
  const auto is_note = [](const Line& line) { return is_comment(line.text); };
  if (!is_asked && (divider == text.lines.end() || std::ranges::all_of(vertices, is_note)))
    return false;

  std::map<std::string_view, std::size_t> ids;
  std::vector<std::pair<std::string_view, std::string_view>> ids_and_labels;
  std::set<std::string_view> labels;
  for (const Line& line : vertices) {
    if (is_note(line)) continue;
    std::string_view label = line.text;
    const std::string_view id = take_field(label);
    if (!ids.try_emplace(id, ids.size()).second) {
      if (!is_asked) return false;
      throw text.error(line,
                       fmt::format("the id {} stands twice; give each vertex its own", quote(id)));
    }
    labels.insert(ids_and_labels.emplace_back(id, trim(label)).second);
  }
  const auto is_declared = [&](const Line& line) {
    std::string_view rest = line.text;
    return is_note(line) || (ids.contains(take_field(rest)) && ids.contains(take_field(rest)));
  };
  const auto stray = std::ranges::find_if_not(edges, is_declared);
  // In an edge list with a bare comment, the "labels" are names like the ids.
  const auto is_like_edge = [&](const auto& entry) {
    std::string_view rest = entry.second;
    const std::string_view second = take_field(rest);
    return second.empty() ? entry.first.find_first_of(",;") != std::string_view::npos
                          : second != entry.first && parse_integer(second).has_value() ==
                                                         parse_integer(entry.first).has_value();
  };
  if (!is_asked && std::ranges::all_of(ids_and_labels, is_like_edge)) {
    if (stray != edges.end() || std::ranges::all_of(edges, is_note)) return false;
    throw text.error(*divider,
                     "this may end the vertices of a TGF graph, or be a comment in an edge list; "
                     "pass --format tgf or --format edges");
  }
  if (stray != edges.end())
    throw text.error(
        *stray,
        "this TGF edge has an end that is no id above the '#'; declare it, or pass --format edges");

  const bool has_names = labels.size() == ids.size() && !labels.contains("");
  for (const auto& [id, label] : ids_and_labels) {
    if (graph.vertex(std::string(has_names ? label : id), 0) != ids[id])
      throw Error(
          text.name, 0,
          fmt::format("the vertex {} has the name of another; give each its own", quote(id)));
  }
  for (const Line& line : edges) {
    if (is_note(line)) continue;
    std::string_view rest = line.text;
    const std::size_t from = ids[take_field(rest)];
    graph.add_edge(from, ids[take_field(rest)], line.number);
    graph.set_attribute("label", rest);
  }
  return true;
}

}  // namespace dlx::puzzles
