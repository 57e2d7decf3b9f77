#include "puzzles/graph_formats.hpp"

#include <dlx/fields.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace dlx::puzzles {
namespace {

struct Fields {
  std::vector<std::string> names;
  bool has_commas = false;
};

/// A line with a comma, semicolon or tab is split only at those, so that its names may have spaces.
Fields fields_of(std::string_view line) {
  if (is_comment(line)) return {};
  // What follows the last name may be attributes or a comment.
  const std::size_t after_quotes = line.starts_with('"') ? line.rfind('"') : 0;
  for (const std::string_view tail : {" {", " # "})
    line = line.substr(0, line.find(tail, after_quotes));
  if (line.size() > 1 && line.find_first_of(",;\t") == line.size() - 1) line.remove_suffix(1);
  const std::size_t at = line.find_first_of(",;\t", line.starts_with('"') ? line.find('"', 1) : 0);
  if (at == std::string_view::npos)
    return {split_cells(line.substr(0, line.find(" #", after_quotes)), ' ')};
  Fields fields{split_cells(line, line[at]), line[at] != '\t'};
  std::erase(fields.names, "");
  return fields;
}

bool is_header(const Line& line) {
  constexpr std::array<std::string_view, 8> words{"source", "target", "from",  "to",
                                                  "src",    "dst",    "node1", "node2"};
  const std::vector<std::string> names = fields_of(line.text).names;
  return names.size() >= 2 && std::ranges::count(words, lower_case(names[0])) != 0 &&
         std::ranges::count(words, lower_case(names[1])) != 0;
}

/// The line after the header and any titles above it, or the first line if there is no header.
std::vector<Line>::const_iterator skip_heading(const std::vector<Line>& lines) {
  const auto header = std::ranges::find_if(
      lines, [](const Line& line) { return fields_of(line.text).names.size() >= 2; });
  return header != lines.end() && is_header(*header) ? header + 1 : lines.begin();
}

}  // namespace

Graph read_edge_list(const std::vector<Line>& lines, const std::string& name) {
  Graph graph;
  std::unordered_map<std::string, std::size_t> numbers;
  const auto vertex = [&](const std::string& label) {
    const auto [entry, is_new] = numbers.try_emplace(label, graph.names.size());
    if (is_new) graph.names.push_back(label);
    return entry->second;
  };
  const auto first = skip_heading(lines);
  // Columns that a header names after the two ends, such as a weight, are passed over.
  const std::size_t columns = first == lines.begin() ? 2 : fields_of(first[-1].text).names.size();
  bool edges_have_commas = false;
  for (auto line = first; line != lines.end(); ++line) {
    const auto [names, has_commas] = fields_of(line->text);
    if (names.empty()) continue;
    if (names.size() != columns) {
      throw Error(name, line->number,
                  fmt::format("this line has {} fields, not {}; write an edge as two names, and "
                              "start a title or comment with '#'",
                              names.size(), columns));
    }
    // Two words of a title would pass for an edge, were it not for their separator.
    if (has_commas != std::exchange(edges_have_commas, has_commas) && !graph.edges.empty()) {
      throw Error(name, line->number,
                  "this line and the one before are split differently; use one separator, and "
                  "start a title with '#'");
    }
    const std::size_t from = vertex(names[0]);
    graph.edges.emplace_back(from, vertex(names[1]));
  }
  if (graph.names.empty())
    throw Error(name, lines.back().number, "the graph has no edges; write two names a line");
  return graph;
}

}  // namespace dlx::puzzles
