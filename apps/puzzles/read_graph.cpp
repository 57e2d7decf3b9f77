#include "graph_formats.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace dlx::puzzles {
namespace {

constexpr std::size_t max_bytes = std::size_t{256} << 20;

struct FormatReader {
  /// `automatic` if it announces itself, and so needs no name.
  GraphFormat format;
  bool (*read)(const GraphText&, GraphBuilder&);
};

constexpr auto readers = std::to_array<FormatReader>({{GraphFormat::automatic, read_graphml},
                                                      {GraphFormat::automatic, read_matrix_market},
                                                      {GraphFormat::automatic, read_dot},
                                                      {GraphFormat::automatic, read_dimacs},
                                                      {GraphFormat::automatic, read_graph6},
                                                      {GraphFormat::metis, read_metis},
                                                      {GraphFormat::tgf, read_tgf},
                                                      {GraphFormat::adjacency, read_adjacency_list},
                                                      {GraphFormat::edges, read_edge_list}});

}  // namespace

std::size_t GraphText::take_number(const Line& line, std::string_view& rest,
                                   std::string_view meaning, std::size_t least,
                                   std::size_t most) const {
  const std::string_view field = take_field(rest);
  const auto value = parse_integer(field);
  if (value && std::cmp_greater_equal(*value, least) && std::cmp_less_equal(*value, most))
    return static_cast<std::size_t>(*value);
  throw error(line,
              fmt::format("{} cannot be {}; give {} to {}", quote(field), meaning, least, most));
}

bool is_comment(std::string_view line) {
  line = trim(line);
  return line.starts_with('#') || line.starts_with('%') || line.starts_with("//");
}

std::string without_quoted(std::string_view line) {
  std::string mask(line);
  // A quote within a word, as for inches, opens nothing.
  for (std::size_t open = mask.find('"'); open != std::string::npos;
       open = mask.find('"', open + 1)) {
    const std::size_t close = mask.find('"', open + 1);
    if (close == std::string::npos ||
        (open > 0 &&
         std::string_view(" \t,;:([{\"").find(mask[open - 1]) == std::string_view::npos))
      continue;
    std::fill(&mask[open + 1], &mask[close], 'x');
    open = close;
  }
  return mask;
}

Graph read_graph(std::istream& input, const std::string& name, const GraphOptions& options) {
  LineReader reader(input, name);
  GraphText text{name, {}};
  std::size_t bytes = 0;
  while (const auto line = reader.next()) {
    if (!trim(*line).empty()) {
      const std::size_t first = line->find_first_not_of(' ');
      text.lines.push_back(
          {reader.line_number(),
           std::string(line->substr(first, line->find_last_not_of(' ') + 1 - first))});
    }
    bytes += line->size();
    if (bytes > max_bytes || text.lines.size() > 2 * max_edges) {
      throw reader.error(fmt::format("the graph is past the limit of {} edges or {} MiB; split it",
                                     max_edges, max_bytes >> 20));
    }
  }
  GraphBuilder graph(name, options);
  for (const auto& [format, read] : readers) {
    if ((options.format == GraphFormat::automatic || options.format == format) && read(text, graph))
      break;
  }
  return graph.finish();
}

}  // namespace dlx::puzzles
