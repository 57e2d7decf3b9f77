#include "edge_table.hpp"

#include <dlx/amounts.hpp>
#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace dlx::puzzles {
namespace {

class EdgeListReader {
 public:
  EdgeListReader(const GraphText& text, GraphBuilder& graph)
      : text_(text), graph_(graph), table_(text), heading_(find_heading(table_, graph.options())) {}

  void read() {
    graph_.set_separator(table_.separator());
    const bool is_asked = graph_.options().format == GraphFormat::edges;
    if (!is_asked) refuse_matrix();
    for (std::size_t row = heading_.rows; row < table_.size(); ++row) add_edge(row);
    if (graph_.names().empty() && heading_.vertices == 0)
      throw text_.error(text_.lines.back(), "the graph has no edges; write two names a line");
    if (!is_asked) refuse_neighbors();
    refuse_commented_edge();
    for (std::size_t number = graph_.find("0") ? 0 : 1; graph_.names().size() < heading_.vertices;
         ++number)
      graph_.vertex(std::to_string(number), 0);
  }

 private:
  /// Under a header of more than two columns, a gap between tabs is an empty cell.
  [[nodiscard]] Row cells_of(std::size_t row) const {
    if (heading_.columns.size() <= 2) return table_[row];
    Row cells = table_.cells(row);
    return cells.size() <= heading_.columns.size() ? cells : table_[row];
  }

  void add_edge(std::size_t row) {
    const Row cells = cells_of(row);
    if (cells == heading_.columns) return;  // As where files were joined.
    const auto [first, second] = heading_.ends;
    const bool has_weight =
        heading_.columns.empty() && cells.size() == 3 && is_weighted_edge(cells);
    if (cells.size() <= second || cells[first].empty() || cells[second].empty() ||
        cells[first].ends_with(':') ||
        (cells.size() > std::max<std::size_t>(heading_.columns.size(), 2) && !has_weight)) {
      const char separator = table_.separator();
      throw table_.error(
          row, fmt::format("this line is not two names split by {}; write an edge so, name any "
                           "further columns in a header, and start a title or comment with '#'. "
                           "For a vertex and its neighbors, pass --format adjacency or metis",
                           separator == '\t' ? "a tab" : quote({&separator, 1})));
    }
    const auto is_cut_off = [](const std::string& cell) {
      return cell.starts_with('"') && std::ranges::count(cell, '"') == 1;
    };
    if (std::ranges::any_of(cells, is_cut_off))
      throw table_.error(row, "a quote on this line never closes; keep each edge on one line");
    if (cells[first].starts_with('*') && lower_case(cells[first]) == "*vertices")
      throw table_.error(row, "this is a Pajek file; save the graph as GraphML or an edge list");
    const std::size_t line = table_.line(row);
    const std::size_t from = graph_.vertex(cells[first], line);
    graph_.add_edge(from, graph_.vertex(cells[second], line), line);
    ++edges_;
    if (has_weight) weighted_rows_.push_back(row);
    if (!graph_.options().is_weighted) return;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (column != first && column != second)
        graph_.set_attribute(has_weight ? "weight" : heading_.columns[column], cells[column]);
    }
    for (const auto& [name, value] : table_.attributes(row)) graph_.set_attribute(name, value);
  }

  /// Unlike "1 -- 2" and a DIMACS "e 1 2" that has lost its first line.
  static bool is_weighted_edge(const Row& cells) {
    return is_amount(cells[2]) && cells[1].find_first_not_of("-<>=:") != std::string::npos &&
           !(cells[0] == "e" && parse_integer(cells[1]));
  }

  /// A vertex and two of its neighbors look like an edge and its weight.
  void refuse_neighbors() const {
    if (weighted_rows_.empty()) return;
    const Row first = table_[weighted_rows_.front()];
    if (weighted_rows_ == std::vector{heading_.rows} && edges_ > 1 && first[0] == first[1]) {
      throw table_.error(heading_.rows,
                         "this line looks like the sizes of a matrix; remove it, or "
                         "put a '%%MatrixMarket' banner above it");
    }
    std::unordered_set<std::string> tails;
    for (std::size_t row = heading_.rows; row < table_.size(); ++row)
      tails.insert(table_[row].front());
    const auto is_numbered = [&](std::size_t row) {
      return std::ranges::all_of(
          table_[row], [](const std::string& cell) { return parse_integer(cell).has_value(); });
    };
    // In a list of neighbors, each of them has a line of its own.
    const auto has_neighbors = [&](std::size_t row) {
      const Row cells = table_[row];
      return cells[2] != cells[0] && cells[2] != cells[1] && tails.contains(cells[1]) &&
             tails.contains(cells[2]);
    };
    const bool is_ragged =
        weighted_rows_.size() < edges_ && std::ranges::all_of(weighted_rows_, is_numbered);
    if (is_ragged ||
        (tails.size() == edges_ && std::ranges::all_of(weighted_rows_, has_neighbors))) {
      throw table_.error(weighted_rows_.front(),
                         "the third number may be a weight or a neighbor; pass --format edges, "
                         "adjacency or metis");
    }
  }

  /// An adjacency matrix is square, apart from any labels, and has only 0s on its diagonal or only
  /// bits.
  void refuse_matrix() const {
    const std::size_t order = table_.size() - heading_.rows;
    if (order < 3) return;
    bool has_zero_diagonal = true;
    bool has_only_bits = true;
    for (std::size_t row = 0; row < order; ++row) {
      const Row cells = table_[heading_.rows + row];
      if (cells.size() < order || cells.size() > order + 1) return;
      const auto entries = std::span(cells).last(order);
      has_zero_diagonal = has_zero_diagonal && parse_real(entries[row]) == 0.0;
      has_only_bits = has_only_bits && std::ranges::all_of(entries, [](const std::string& cell) {
                        return cell == "0" || cell == "1";
                      });
    }
    if (has_zero_diagonal || has_only_bits)
      throw table_.error(
          heading_.rows,
          "this is an adjacency matrix; give its edges, or save it as Matrix Market");
  }

  void refuse_commented_edge() const {
    for (const Line& line : text_.lines) {
      std::string_view rest = line.text;
      if (!is_comment(rest) || !graph_.find(std::string(take_field(rest, " \t;,")))) continue;
      throw text_.error(
          line,
          "this line may be a comment, or an edge of a vertex that others name; delete it, "
          "or put its first name in double quotes");
    }
  }

  const GraphText& text_;
  GraphBuilder& graph_;
  EdgeTable table_;
  Heading heading_;
  std::size_t edges_ = 0;
  std::vector<std::size_t> weighted_rows_;
};

}  // namespace

bool read_edge_list(const GraphText& text, GraphBuilder& graph) {
  EdgeListReader(text, graph).read();
  return true;
}

}  // namespace dlx::puzzles
