#include "edge_table.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace dlx::puzzles {
namespace {

class EdgeListReader {
 public:
  EdgeListReader(const GraphText& text, const GraphOptions& options)
      : text_(text), options_(options), table_(text), heading_(find_heading(table_, options)) {}

  Graph read() {
    refuse_matrix();
    for (std::size_t row = heading_.rows; row < table_.size(); ++row) add_edge(row);
    if (graph_.names.empty() && heading_.vertices == 0)
      throw text_.error(text_.lines.back(), "the graph has no edges; write two names a line");
    check_weights();
    if (options_.warn) warn_of_lookalikes();
    for (std::size_t number = numbers_.contains("0") ? 0 : 1;
         graph_.names.size() < heading_.vertices; ++number)
      vertex(std::to_string(number));
    return std::move(graph_);
  }

 private:
  /// Under a header of more than two columns, a gap between tabs is an empty cell.
  [[nodiscard]] Row cells_of(std::size_t row) const {
    if (heading_.columns <= 2U) return table_[row];
    Row cells = table_.cells(row);
    return cells.size() <= heading_.columns ? cells : table_[row];
  }

  void add_edge(std::size_t row) {
    const Row cells = cells_of(row);
    const auto [first, second] = heading_.ends;
    const bool has_weight = !heading_.columns && cells.size() == 3 && is_weighted_edge(cells);
    if (cells.size() <= second || cells[first].empty() || cells[second].empty() ||
        (cells.size() > heading_.columns.value_or(2) && !has_weight)) {
      const char separator = table_.separator();
      throw table_.error(
          row, fmt::format("this line is not two names split by {}; write an edge so, name any "
                           "further columns in a header, and start a title or comment with '#'",
                           separator == '\t' ? "a tab" : quote({&separator, 1})));
    }
    const auto is_cut_off = [](const std::string& cell) {
      return cell.starts_with('"') && std::ranges::count(cell, '"') == 1;
    };
    if (std::ranges::any_of(cells, is_cut_off))
      throw table_.error(row, "a quote on this line never closes; keep each edge on one line");
    if (has_weight) weighted_rows_.push_back(row);
    const std::size_t from = vertex(cells[first]);
    graph_.edges.emplace_back(from, vertex(cells[second]));
  }

  /// Unlike "1 -- 2", "1: 2 3" and a DIMACS "e 1 2" that has lost its first line.
  static bool is_weighted_edge(const Row& cells) {
    return is_weight(cells[2]) && cells[1].find_first_not_of("-<>=:") != std::string::npos &&
           !cells[0].ends_with(':') && !(cells[0] == "e" && parse_integer(cells[1]));
  }

  /// A vertex and two of its neighbors look like an edge and its weight.
  void check_weights() const {
    if (weighted_rows_.empty()) return;
    const Row first = table_[weighted_rows_.front()];
    if (weighted_rows_ == std::vector{heading_.rows} && graph_.edges.size() > 1 &&
        first[0] == first[1]) {
      throw table_.error(heading_.rows,
                         "this line looks like the sizes of a matrix; remove it, or "
                         "put a '%%MatrixMarket' banner above it");
    }
    std::unordered_set<std::size_t> tails;
    for (const auto& edge : graph_.edges) {
      if (!tails.insert(edge.first).second) return;
    }
    const auto ends_in_vertex = [this](std::size_t row) {
      return numbers_.contains(table_[row][2]);
    };
    if (weighted_rows_.size() < graph_.edges.size() && table_.separator() == ' ' &&
        parse_integer(graph_.names[0])) {
      throw table_.error(weighted_rows_.front(),
                         "this line has a third number, and others do not; write one edge a line, "
                         "and give a weight for all or none");
    }
    if (options_.warn && std::ranges::all_of(weighted_rows_, ends_in_vertex)) {
      options_.warn(table_
                        .error(weighted_rows_.front(),
                               "the third column is read as weights; if it has vertices, name "
                               "the two ends source and target in a header")
                        .what());
    }
  }

  /// An adjacency matrix is square, apart from any labels, and has only 0s on its diagonal.
  void refuse_matrix() const {
    const std::size_t order = table_.size() - heading_.rows;
    if (order < 3) return;
    for (std::size_t row = 0; row < order; ++row) {
      const Row cells = table_[heading_.rows + row];
      if (cells.size() < order || cells.size() > order + 1 ||
          parse_real(cells[cells.size() - order + row]) != 0.0)
        return;
    }
    throw table_.error(heading_.rows,
                       "this is an adjacency matrix; give its edges, or save it as Matrix Market");
  }

  void warn_of_lookalikes() const {
    for (const Line& line : text_.lines) {
      std::string_view rest = line.text;
      if (!is_comment(rest) || !numbers_.contains(std::string(take_field(rest, " \t;,")))) continue;
      options_.warn(text_
                        .error(line,
                               "this line is read as a comment; if it is an edge, put its first "
                               "name in double quotes")
                        .what());
      break;
    }
    // A data frame writes a column of integers so once it has had a gap.
    for (const std::string& name : graph_.names) {
      if (!name.ends_with(".0") || !numbers_.contains(name.substr(0, name.size() - 2))) continue;
      options_.warn(
          fmt::format("{}: {} and {} are read as two vertices; if they are one, write them alike",
                      printable(text_.name), quote(name.substr(0, name.size() - 2)), quote(name)));
      break;
    }
  }

  std::size_t vertex(const std::string& name) {
    const auto [entry, is_new] = numbers_.try_emplace(name, graph_.names.size());
    if (is_new) graph_.names.push_back(name);
    return entry->second;
  }

  const GraphText& text_;
  const GraphOptions& options_;
  EdgeTable table_;
  Heading heading_;
  Graph graph_;
  std::unordered_map<std::string, std::size_t> numbers_;
  std::vector<std::size_t> weighted_rows_;
};

}  // namespace

Graph read_edge_list(const GraphText& text, const GraphOptions& options) {
  return EdgeListReader(text, options).read();
}

}  // namespace dlx::puzzles
