// Formats with a line for each vertex: METIS, and lists such as "a: b, c".
#include "graph_formats.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dlx::puzzles {
namespace {

constexpr std::size_t heaviest = 1'000'000'000;

/// "VERTICES EDGES [FORMAT [CONSTRAINTS]]", then a line for each vertex, blank if it has no
/// neighbor. The digits of the format say whether a line has a size, weights of its vertex, and
/// weights of edges.
class Metis {
 public:
  explicit Metis(const GraphText& text) : text_(text) {
    const auto head =
        std::ranges::find_if(text.lines, [](const Line& line) { return !is_comment(line.text); });
    if (head == text.lines.end()) throw text.error(text.lines.back(), "the file has only comments");
    head_ = &*head;
    std::string_view rest = head->text;
    vertices_ = text.take_number(*head, rest, "the number of vertices", 1, max_vertices);
    const std::size_t edges = text.take_number(*head, rest, "the number of edges", 0, max_edges);
    const std::size_t format =
        trim(rest).empty() ? 0 : text.take_number(*head, rest, "a format", 0, 111);
    const std::size_t constraints =
        trim(rest).empty() ? 1 : text.take_number(*head, rest, "the number of constraints", 1, 100);
    if (!trim(rest).empty() || format % 10 > 1 || format / 10 % 10 > 1)
      throw text.error(*head, "this is no header of a METIS graph; give its vertices and edges");
    has_weights_ = format % 10 == 1;
    std::size_t comments = 0;
    for (auto line = head + 1; line != text.lines.end(); ++line) {
      if (is_comment(line->text)) {
        ++comments;
      } else {
        read_vertex(*line, line->number - head->number - comments,
                    format / 100 + format / 10 % 10 * constraints);
      }
    }
    if (arcs_.size() != 2 * edges)
      throw text.error(
          *head,
          fmt::format("{} edges are announced, but {} ends follow; check that the file is whole",
                      edges, arcs_.size()));
    check_symmetry();
  }

  /// With two neighbors on each line, it is also a list of as many edges under its sizes.
  [[nodiscard]] bool could_be_edge_list() const {
    return std::ranges::all_of(text_.lines,
                               [](const Line& line) {
                                 return is_comment(line.text) ||
                                        split_fields(line.text).size() == 2;
                               }) &&
           !arcs_.empty();
  }
  [[nodiscard]] const Line& head() const { return *head_; }

  void add_to(GraphBuilder& graph) const {
    graph.add_numbered_vertices(vertices_, 1);
    for (const Arc& arc : arcs_) {
      graph.add_edge(arc.ends.first - 1, arc.ends.second - 1, arc.line->number);
      graph.set_attribute("weight", arc.weight);
    }
  }

 private:
  struct Arc {
    std::pair<std::size_t, std::size_t> ends;
    const Line* line = nullptr;
    std::string_view weight{};
  };

  void read_vertex(const Line& line, std::size_t vertex, std::size_t numbers_before) {
    if (vertex > vertices_)
      throw text_.error(
          line, fmt::format("only {} vertices are announced; correct the first line", vertices_));
    std::string_view rest = line.text;
    for (; numbers_before > 0; --numbers_before)
      text_.take_number(line, rest, "a weight", 0, heaviest);
    while (!trim(rest).empty()) {
      Arc arc{{vertex, text_.take_number(line, rest, "a neighbor", 1, vertices_)}, &line};
      std::string_view weight = rest;
      if (has_weights_) text_.take_number(line, rest, "a weight", 0, heaviest);
      if (has_weights_) arc.weight = take_field(weight);
      arcs_.push_back(arc);
    }
  }

  void check_symmetry() {
    std::ranges::sort(arcs_, {}, &Arc::ends);
    for (const Arc& arc : arcs_) {
      const auto [from, to] = arc.ends;
      if (from == to || !std::ranges::binary_search(arcs_, std::pair(to, from), {}, &Arc::ends) ||
          (&arc != arcs_.data() && (&arc)[-1].ends == arc.ends))
        throw text_.error(
            *arc.line,
            fmt::format("vertices {} and {} do not list each other just once; correct it", from,
                        to));
    }
  }

  const GraphText& text_;
  const Line* head_ = nullptr;
  std::size_t vertices_ = 0;
  bool has_weights_ = false;
  std::vector<Arc> arcs_;
};

void drop_single_quotes(std::string& name) {
  if (name.size() > 2 && name.starts_with('\'') && name.ends_with('\''))
    name = name.substr(1, name.size() - 2);
}

/// A line as a vertex and its neighbors.
struct Neighborhood {
  explicit Neighborhood(std::string_view line) {
    const std::string mask = without_quoted(line);
    const std::size_t colon = mask.find(':');
    has_colon = colon < mask.find_first_of("{#") && colon > 0 &&
                mask.find(':', colon + 1) == std::string::npos;
    // Unlike "9:00 hall".
    has_spaced_colon = has_colon && (colon + 1 == mask.size() || mask[colon + 1] == ' ' ||
                                     mask[colon + 1] == '\t');
    if (has_colon) names = split_cells(line.substr(0, colon), '\n');
    std::string rest(trim(has_colon ? line.substr(colon + 1) : line));
    if (rest.ends_with(',') || rest.ends_with(';')) rest.pop_back();
    if (rest.find_first_of("[({") == 0 && rest.find_last_of("])}") == rest.size() - 1)
      rest = rest.substr(1, rest.size() - 2);
    const std::string outside = without_quoted(rest);
    const std::size_t separator = outside.find_first_of(",;\t");
    for (std::string& name :
         split_cells(rest, separator == std::string::npos ? ' ' : rest[separator])) {
      drop_single_quotes(name);
      if (!name.empty()) names.push_back(std::move(name));
    }
    if (has_colon && !names.empty()) drop_single_quotes(names[0]);
  }

  /// The vertex comes first.
  std::vector<std::string> names;
  bool has_colon = false;
  bool has_spaced_colon = false;
};

}  // namespace

bool read_metis(const GraphText& text, GraphBuilder& graph) {
  const bool is_asked = graph.options().format == GraphFormat::metis;
  if (!is_asked && graph.options().header) return false;
  std::optional<Metis> metis;
  try {
    metis.emplace(text);
  } catch (const Error&) {
    if (is_asked) throw;
    return false;
  }
  // One line alone, as "5 0", is an edge.
  if (!is_asked && &metis->head() == &text.lines.back()) return false;
  if (!is_asked && metis->could_be_edge_list())
    throw text.error(metis->head(),
                     "this may be a METIS graph or an edge list; pass --format metis, or --header "
                     "if this line gives the sizes of a list");
  metis->add_to(graph);
  return true;
}

bool read_adjacency_list(const GraphText& text, GraphBuilder& graph) {
  std::vector<std::pair<Neighborhood, const Line*>> lines;
  const bool is_asked = graph.options().format == GraphFormat::adjacency;
  for (const Line& line : text.lines) {
    if (is_comment(line.text) || line.text == "{" || line.text == "}") continue;
    const Neighborhood& latest = lines.emplace_back(Neighborhood(line.text), &line).first;
    if (!is_asked && !latest.has_colon) return false;
    if (latest.names.empty()) lines.pop_back();
  }
  std::set<std::string> heads;
  for (const auto& [neighborhood, line] : lines) heads.insert(neighborhood.names.front());
  const auto is_clear = [&](const auto& entry) {
    return entry.first.has_spaced_colon ||
           std::ranges::all_of(entry.first.names,
                               [&](const std::string& name) { return heads.contains(name); });
  };
  if (!is_asked && (lines.empty() || !std::ranges::all_of(lines, is_clear))) return false;
  const std::size_t lines_with_colon =
      std::ranges::count_if(lines, [](const auto& entry) { return entry.first.has_colon; });
  for (const auto& [neighborhood, line] : lines) {
    if (lines_with_colon > 0 && !neighborhood.has_colon)
      throw text.error(*line, "this line has no ':' after its vertex; add one");
    const std::size_t from = graph.vertex(neighborhood.names.front(), line->number);
    for (const std::string& name : std::span(neighborhood.names).subspan(1)) {
      // As in "a: b(3), c(5)" or "a: (b, 3)".
      if (!heads.contains(name) &&
          (name.find_first_of("()[]{}=") != std::string::npos ||
           (name.find(' ') != std::string::npos && parse_real(name.substr(name.rfind(' ') + 1)))))
        throw text.error(
            *line, fmt::format("{} is no plain name of a neighbor; give weights in an edge list",
                               quote(name)));
      graph.add_edge(from, graph.vertex(name, line->number), line->number);
    }
  }
  return true;
}

}  // namespace dlx::puzzles
