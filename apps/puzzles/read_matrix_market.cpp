// An adjacency matrix in NIST's Matrix Market format. An entry that is not 0 is an edge, and its
// weight.
#include "graph_formats.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

namespace dlx::puzzles {
namespace {

struct Banner {
  /// Whether the entries give their places, or else come column by column.
  bool has_places = true;
  /// Otherwise only the lower triangle is stored, and if it is skew, not its diagonal.
  bool is_general = true;
  bool is_skew = false;
  /// A pattern has none, and a complex number two.
  std::size_t values = 1;
};

std::optional<Banner> read_banner(const GraphText& text) {
  const Line& line = text.lines.front();
  const std::string text_of_line = lower_case(line.text);
  if (text_of_line.find("%matrixmarket") == std::string::npos) return std::nullopt;
  const std::vector<std::string> words = split_fields(text_of_line, "% \t");
  if (words.size() != 5 || words[1] != "matrix" ||
      (words[2] != "coordinate" && words[2] != "array")) {
    throw text.error(line,
                     "this is no banner of a matrix; write it as in '%%MatrixMarket matrix "
                     "coordinate pattern symmetric'");
  }
  return Banner{words[2] == "coordinate", words[4] == "general", words[4] == "skew-symmetric",
                words[3] == "pattern"   ? 0U
                : words[3] == "complex" ? 2U
                                        : 1U};
}

bool is_edge(const GraphText& text, const Line& line, std::string_view values, std::size_t wanted) {
  if (split_fields(values).size() != wanted)
    throw text.error(
        line, fmt::format("by the banner, an entry has {} value{}; correct one of them", wanted,
                          wanted == 1 ? "" : "s"));
  bool is_nonzero = trim(values).empty();
  for (const std::string& field : split_fields(values)) {
    const auto value = parse_real(field);
    if (!value) throw text.error(line, fmt::format("{} is not a number; correct it", quote(field)));
    is_nonzero = is_nonzero || *value != 0;
  }
  return is_nonzero;
}

}  // namespace

bool read_matrix_market(const GraphText& text, GraphBuilder& graph) {
  const auto banner = read_banner(text);
  if (!banner) return false;
  const auto is_data = [](const Line& line) { return !is_comment(line.text); };
  const auto sizes = std::ranges::find_if(text.lines, is_data);
  if (sizes == text.lines.end())
    throw text.error(text.lines.back(), "the file ends before its sizes; check that it is whole");
  std::string_view rest = sizes->text;
  const std::size_t order = text.take_number(*sizes, rest, "the number of rows", 0, max_vertices);
  text.take_number(*sizes, rest, "the number of columns of an adjacency matrix", order, order);
  const std::uint64_t cells = std::uint64_t{order} * order;
  const std::uint64_t announced =
      banner->has_places ? text.take_number(*sizes, rest, "the number of entries", 0, 2 * max_edges)
      : banner->is_general ? cells
                           : (banner->is_skew ? cells - order : cells + order) / 2;
  const auto entries =
      static_cast<std::uint64_t>(std::count_if(sizes + 1, text.lines.end(), is_data));
  if (entries != announced) {
    throw text.error(
        *sizes,
        fmt::format("this announces {} entries, but {} follow; check that the file is whole",
                    announced, entries));
  }

  graph.add_numbered_vertices(order, 1);
  std::map<std::size_t, const Line*> diagonal;
  const auto top_of = [&](std::size_t column) {
    return banner->is_general ? 0 : column + (banner->is_skew ? 1 : 0);
  };
  std::size_t column = 0;
  std::size_t row = top_of(column);
  for (auto line = sizes + 1; line != text.lines.end(); ++line) {
    if (!is_data(*line)) continue;
    rest = line->text;
    if (banner->has_places) {
      row = text.take_number(*line, rest, "a row", 1, order) - 1;
      column = text.take_number(*line, rest, "a column", 1, order) - 1;
    }
    const bool is_nonzero = is_edge(text, *line, rest, banner->values);
    if (is_nonzero && row == column) diagonal[row] = &*line;
    if (is_nonzero && row != column) {
      graph.add_edge(row, column, line->number);
      graph.set_attribute("weight", rest);
    }
    if (++row == order) row = top_of(++column);
  }
  // Most matrices of physics have a full diagonal, and their graph is what lies off it.
  if (diagonal.size() < order) {
    for (const auto& [vertex, line] : diagonal) {
      graph.add_edge(vertex, vertex, line->number);
      graph.set_attribute("weight", banner->values == 0 ? "" : "0");  // A loop is in no matching.
    }
  } else if (order > 0 && graph.options().warn) {
    graph.options().warn(
        text.error(*diagonal[0], "the diagonal is full, so its entries are no loops").what());
  }
  return true;
}

}  // namespace dlx::puzzles
