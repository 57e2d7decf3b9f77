#include "puzzles/read_dot.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace dlx::puzzles {
namespace {

constexpr std::size_t max_bytes = std::size_t{256} << 20;

struct Line {
  std::size_t number = 0;
  std::string text;
};

bool is_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with('%') || line.starts_with("//");
}

/// A line with a comma, semicolon or tab is split only at those, so that its names may have spaces.
std::vector<std::string_view> fields_of(std::string_view line) {
  line = line.substr(0, std::min(line.find(" {"), line.find(" #")));  // Attributes, and a comment.
  const std::string_view separators = line.find_first_of(",;\t") < line.size() - 1 ? ",;\t" : " ,;";
  std::vector<std::string_view> fields;
  for (auto field = take_field(line, separators); !field.empty();
       field = take_field(line, separators)) {
    field = trim(field);
    if (field.size() > 1 && field.starts_with('"') && field.ends_with('"'))
      field = field.substr(1, field.size() - 2);
    if (!field.empty()) fields.push_back(field);
  }
  return fields;
}

bool is_header(const std::vector<std::string_view>& fields) {
  constexpr std::array<std::string_view, 8> words{"source", "target", "from",  "to",
                                                  "src",    "dst",    "node1", "node2"};
  return fields.size() >= 2 && std::ranges::count(words, lower_case(fields[0])) != 0 &&
         std::ranges::count(words, lower_case(fields[1])) != 0;
}

Graph read_edge_list(const std::vector<Line>& lines, const std::string& name) {
  Graph graph;
  std::unordered_map<std::string_view, std::size_t> numbers;
  const auto vertex = [&](std::string_view label) {
    const auto [entry, is_new] = numbers.try_emplace(label, graph.names.size());
    if (is_new) graph.names.emplace_back(label);
    return entry->second;
  };
  bool edges_have_commas = false;
  for (const auto& [number, text] : lines) {
    const auto fields = is_comment(text) ? std::vector<std::string_view>() : fields_of(text);
    if (fields.empty() || (graph.names.empty() && is_header(fields))) continue;
    if (fields.size() != 2)
      throw Error(
          name, number,
          fmt::format(
              "an edge is two names, and this line has {}; start a title or comment with '#'",
              fields.size()));
    // Two words of a title would pass for an edge, were it not for their separator.
    const bool has_commas =
        text.find_first_of(",;") < std::min({text.find(" {"), text.find(" #"), text.size() - 1});
    if (has_commas != std::exchange(edges_have_commas, has_commas) && !graph.edges.empty()) {
      throw Error(name, number,
                  "this line and the one before are split differently; use one separator, and "
                  "start a title with '#'");
    }
    const std::size_t from = vertex(fields[0]);
    graph.edges.emplace_back(from, vertex(fields[1]));
  }
  if (graph.names.empty())
    throw Error(name, lines.back().number, "the graph has no edges; write two names a line");
  return graph;
}

Graph read_dimacs(const std::vector<Line>& lines, const std::string& name) {
  Graph graph;
  std::optional<std::size_t> announced;
  for (const Line& line : lines) {
    std::string_view rest = line.text;
    const auto number = [&](std::string_view meaning, std::size_t least, std::size_t most) {
      const std::string_view field = take_field(rest);
      const auto value = parse_integer(field);
      if (value && std::cmp_greater_equal(*value, least) && std::cmp_less_equal(*value, most))
        return static_cast<std::size_t>(*value);
      throw Error(
          name, line.number,
          fmt::format("{} cannot be {}; give {} to {}", quote(field), meaning, least, most));
    };
    const std::string kind = lower_case(take_field(rest));
    if (kind == "p" && !announced) {
      take_field(rest);
      const std::size_t vertices = number("the number of vertices", 0, max_vertices);
      announced = number("the number of edges", 0, 2 * max_edges);
      while (graph.names.size() < vertices)
        graph.names.push_back(std::to_string(graph.names.size() + 1));
    } else if (kind == "e") {
      const std::size_t from = number("a vertex", 1, graph.names.size());
      graph.edges.emplace_back(from - 1, number("a vertex", 1, graph.names.size()) - 1);
    } else if (kind != "c" && kind != "n" && !is_comment(kind)) {
      throw Error(
          name, line.number,
          "this is no line of a DIMACS graph; start an edge with 'e' and a comment with 'c'");
    }
  }
  // Some files count each edge from both ends.
  if (graph.edges.size() < announced && 2 * graph.edges.size() != announced) {
    throw Error(name, lines.back().number,
                fmt::format("the file ends after {} of {} edges; check that it is whole",
                            graph.edges.size(), *announced));
  }
  return graph;
}

Graph read_any(const std::vector<Line>& lines, const std::string& name) {
  const auto is_problem_line = [](const Line& line) {
    std::string_view rest = line.text;
    return lower_case(take_field(rest)) == "p" && !take_field(rest).empty() &&
           !take_field(rest).empty();
  };
  if (std::ranges::any_of(lines, is_problem_line)) return read_dimacs(lines, name);
  std::string text;
  for (const Line& line : lines) text.append(line.text).push_back('\n');
  for (const Line& line : lines) {
    std::string_view rest = line.text;
    std::string word = lower_case(take_field(rest, " \t{"));
    if (word == "strict") word = lower_case(take_field(rest, " \t{"));
    if ((word != "graph" && word != "digraph") || text.find('{') == std::string::npos) continue;
    try {
      return read_dot(text, word == "digraph");
    } catch (const Error& cause) {
      throw Error(name, line.number, cause.what());
    }
  }
  return read_edge_list(lines, name);
}

}  // namespace

Graph read_graph(std::istream& input, const std::string& name) {
  LineReader reader(input, name);
  std::vector<Line> lines;
  std::size_t bytes = 0;
  while (const auto line = reader.next()) {
    if (!trim(*line).empty()) lines.push_back({reader.line_number(), std::string(trim(*line))});
    bytes += line->size();
    if (bytes > max_bytes || lines.size() > 2 * max_edges) {
      throw reader.error(fmt::format("the graph is past the limit of {} edges or {} MiB; split it",
                                     max_edges, max_bytes >> 20));
    }
  }
  Graph graph = read_any(lines, name);
  for (auto& [from, to] : graph.edges) {
    if (from > to) std::swap(from, to);
  }
  std::ranges::sort(graph.edges);
  graph.edges.erase(std::unique(graph.edges.begin(), graph.edges.end()), graph.edges.end());
  if (graph.names.size() > max_vertices || graph.edges.size() > max_edges) {
    throw reader.error(
        fmt::format("the graph is past the limit of {} vertices or {} edges; split it",
                    max_vertices, max_edges));
  }
  return graph;
}

}  // namespace dlx::puzzles
