#include "puzzles/graph_formats.hpp"

#include <dlx/fields.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

namespace dlx::puzzles {
namespace {

/// The line without the attributes or comment that may follow its last name.
std::string_view without_tail(std::string_view line) {
  if (is_comment(line)) return {};
  const std::size_t after_quotes = line.starts_with('"') ? line.rfind('"') : 0;
  return line.substr(0, std::min(line.find(" {", after_quotes), line.find(" # ", after_quotes)));
}

/// The one that splits most lines, or a space. Names may then hold any of the others.
char separator_of(const std::vector<Line>& lines) {
  const auto lines_with = [&](std::string_view marks) {
    return std::ranges::count_if(lines, [&](const Line& line) {
      const std::string_view text = without_tail(line.text);
      return !text.empty() && text.find_first_of(marks) < text.size() - 1;
    });
  };
  constexpr std::array<std::string_view, 3> candidates{"\t", ";", ","};
  const std::string_view best = *std::ranges::max_element(candidates, {}, lines_with);
  return 2 * lines_with(best) >= std::max<std::ptrdiff_t>(lines_with("\t;, "), 1) ? best[0] : ' ';
}

std::vector<std::string> fields_of(const Line& line, char separator) {
  std::string text(without_tail(line.text));
  if (separator == ' ') {
    std::ranges::replace(text, '\t', ' ');
    if (!text.starts_with('"')) text.resize(std::min(text.find(" #"), text.size()));
    if (text.ends_with(';') || text.ends_with(',')) text.pop_back();
  }
  std::vector<std::string> fields = split_cells(text, separator);
  // Names may be lined up by several tabs.
  if (separator == '\t') std::erase(fields, "");
  return fields;
}

bool is_header(const std::vector<std::string>& fields) {
  constexpr std::array<std::string_view, 8> words{"source", "target", "from",  "to",
                                                  "src",    "dst",    "node1", "node2"};
  return std::ranges::count(words, lower_case(fields[0])) != 0 &&
         std::ranges::count(words, lower_case(fields[1])) != 0;
}

/// Whether there are edges in `lines`, and all are between numbers.
bool has_numbered_edges(std::span<const Line> lines, char separator) {
  bool has_edges = false;
  for (const Line& line : lines) {
    const std::vector<std::string> fields = fields_of(line, separator);
    if (fields.size() < 2) continue;
    if (!parse_integer(fields[0]) || !parse_integer(fields[1])) return false;
    has_edges = true;
  }
  return has_edges;
}

struct Heading {
  std::size_t lines = 0;
  /// Those after the two ends, such as a weight, are passed over.
  std::size_t columns = 2;
};

/// A header and any titles above it. Without a header, a title could be half an edge.
Heading find_heading(const std::vector<Line>& lines, char separator) {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::vector<std::string> fields = fields_of(lines[i], separator);
    if (fields.size() < 2) continue;
    const bool is_words_over_numbers =
        !parse_integer(fields[0]) && !parse_integer(fields[1]) &&
        has_numbered_edges(std::span(lines).subspan(i + 1), separator);
    return is_header(fields) || is_words_over_numbers ? Heading{i + 1, fields.size()} : Heading{};
  }
  return {};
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
  const char separator = separator_of(lines);
  const Heading heading = find_heading(lines, separator);
  for (const Line& line : std::span(lines).subspan(heading.lines)) {
    const std::vector<std::string> fields = fields_of(line, separator);
    if (fields.empty()) continue;
    if (fields.size() < 2 || fields.size() > heading.columns || fields[0].empty() ||
        fields[1].empty()) {
      throw Error(name, line.number,
                  fmt::format("this line is not two names split by {}; write an edge so, and start "
                              "a title or comment with '#'",
                              separator == '\t' ? "a tab" : quote({&separator, 1})));
    }
    const std::size_t from = vertex(fields[0]);
    graph.edges.emplace_back(from, vertex(fields[1]));
  }
  if (graph.names.empty())
    throw Error(name, lines.back().number, "the graph has no edges; write two names a line");
  return graph;
}

}  // namespace dlx::puzzles
