// Any two words could be the ends of an edge, so a header is told by what stands below it.
#include "edge_table.hpp"

#include <dlx/amounts.hpp>
#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

namespace dlx::puzzles {
namespace {

using Columns = std::array<std::size_t, 2>;

bool is_integer(std::string_view cell) { return parse_integer(cell).has_value(); }
bool is_words(std::span<const std::string> cells) { return is_title(cells, 1, is_integer); }

/// These are a header even with no edge below them.
bool is_sure_label(const std::string& cell) {
  constexpr std::array<std::string_view, 8> labels{"source", "target", "from",  "to",
                                                   "src",    "dst",    "node1", "node2"};
  return std::ranges::count(labels, lower_case(cell)) != 0;
}

/// As in "start", "source_id", "FromNodeId" or "Vertex 1".
bool is_label(const std::string& cell) {
  constexpr std::array<std::string_view, 15> ends{
      "source", "target", "from",   "to",   "src",  "dst",    "dest", "destination",
      "start",  "end",    "origin", "head", "tail", "parent", "child"};
  std::string word = lower_case(cell);
  std::erase_if(word,
                [](char c) { return c == '_' || c == '-' || c == '.' || c == ' ' || c == ':'; });
  bool has_noun = false;
  for (const std::string_view noun : {"node", "vertex", "name", "id"}) {
    const std::size_t at = word.find(noun);
    if (at != std::string::npos) word.erase(at, noun.size());
    has_noun = has_noun || at != std::string::npos;
  }
  return std::ranges::count(ends, word) != 0 ||
         (has_noun && word.size() == 1 &&
          std::string_view("12abuv").find(word) != std::string_view::npos);
}

std::optional<Columns> labelled_ends(const Row& header) {
  const auto first = std::ranges::find_if(header, is_label);
  const auto second =
      first == header.end() ? first : std::find_if(first + 1, header.end(), is_label);
  if (second == header.end()) return std::nullopt;
  return Columns{static_cast<std::size_t>(first - header.begin()),
                 static_cast<std::size_t>(second - header.begin())};
}

/// A tab before the first name stands for a column of row numbers, if the rows have that column.
Row header_cells(const EdgeTable& table, std::size_t row) {
  const bool is_short = row + 1 < table.size() && table[row + 1].size() > table[row].size();
  return is_short && table.cells(row).size() == table[row + 1].size() ? table.cells(row)
                                                                      : table[row];
}

/// What the rows below a possible header are like.
struct Body {
  Body(const EdgeTable& table, std::size_t first, Columns ends) : edges(table.size() - first) {
    const Row header = table[first - 1];
    for (std::size_t row = first; row < table.size(); ++row) {
      const Row cells = table[row];
      if (cells == header && is_words(header) && labelled_ends(header)) continue;
      have_weights = have_weights && cells.size() > 2 && is_amount(cells[2]);
      if (cells.size() <= ends[1]) continue;
      for (const std::size_t end : ends) {
        are_numbered = are_numbered && is_integer(cells[end]);
        have_letter = have_letter || (cells[end].size() == 1 && !is_integer(cells[end]));
        share_a_vertex = !names.insert(cells[end]).second || share_a_vertex;
      }
    }
  }

  std::size_t edges;
  std::unordered_set<std::string> names;
  bool are_numbered = true;
  bool have_weights = true;
  bool have_letter = false;
  bool share_a_vertex = false;
};

class HeadingFinder {
 public:
  /// `row` is the first that is no title.
  HeadingFinder(const EdgeTable& table, std::size_t row)
      : table_(table),
        row_(row),
        cells_(header_cells(table, row)),
        labelled_(labelled_ends(cells_)),
        ends_(labelled_.value_or(cells_.front().empty() && cells_.size() > 2 ? Columns{1, 2}
                                                                             : Columns{0, 1})),
        body_(table, row + 1, ends_) {}

  [[nodiscard]] Heading as_told() const {
    if (!is_sizes() || (cells_ == Row{"0", "1"} && !sizes_fit())) return as_names();
    if (sizes_fit()) return as_sizes();
    throw table_.error(row_,
                       fmt::format("these sizes do not fit the {} vertices and {} edges below; "
                                   "check that the file is whole",
                                   body_.names.size(), body_.edges));
  }

  [[nodiscard]] Heading by_content() const {
    if (cells_.size() <= ends_[1]) return {};
    const std::string& from = cells_[ends_[0]];
    const std::string& to = cells_[ends_[1]];
    const bool are_vertices = body_.names.contains(from) || body_.names.contains(to);
    if (is_sizes() && sizes_fit() && body_.edges > 0) {
      if (body_.have_weights) return as_sizes();
      refuse("give the numbers of vertices and edges");
    }
    if (!cells_.front().empty() && is_words(Row{from, to}) && body_.are_numbered &&
        !body_.names.empty())
      return as_names();
    if (is_in_series(from, to)) return {};
    if (!are_vertices && ((is_sure_label(from) && is_sure_label(to)) ||
                          (body_.edges > 0 && is_surely_header(from, to))))
      return as_names();
    if ((!are_vertices && body_.share_a_vertex) || (labelled_ && body_.edges > 0) ||
        is_u_v(from, to))
      refuse("name the columns");
    return {};
  }

 private:
  static bool is_u_v(const std::string& from, const std::string& to) {
    return lower_case(from) == "u" && lower_case(to) == "v";
  }

  /// Whether these names go on from those below: numbers, with one word before them or none, or
  /// letters that leave no gap in the alphabet.
  [[nodiscard]] bool is_in_series(const std::string& from, const std::string& to) const {
    const auto stem_of = [](std::string_view name) {
      return name.substr(0, name.find_last_not_of("0123456789.") + 1);
    };
    const auto is_numbered_alike = [&](const std::string& name) {
      return stem_of(name) == stem_of(from) && stem_of(name) != name;
    };
    if (is_numbered_alike(from) && is_numbered_alike(to) &&
        std::ranges::any_of(body_.names, is_numbered_alike))
      return true;
    if (body_.names.empty() || from.size() != 1 || to.size() != 1) return false;
    std::set<char> letters{from[0], to[0]};
    for (const std::string& name : body_.names) {
      if (name.size() != 1) return false;
      letters.insert(name[0]);
    }
    return *letters.rbegin() - *letters.begin() + 1 == std::ssize(letters);
  }

  /// Given that its names are no vertices below.
  [[nodiscard]] bool is_surely_header(const std::string& from, const std::string& to) const {
    // "node_a" is no label among "node_c" and "node_d".
    const auto is_alike = [&](const std::string& name) {
      return name.size() == from.size() && name.starts_with(from.substr(0, from.size() - 1));
    };
    if (labelled_) return std::ranges::none_of(body_.names, is_alike);
    if (is_u_v(from, to) && !body_.have_letter) return true;
    return !cells_.front().empty() && cells_.size() == 3 && !is_amount(cells_[2]) &&
           body_.have_weights;
  }

  [[nodiscard]] bool is_sizes() const {
    return cells_.size() <= 2 && std::ranges::all_of(cells_, is_integer);
  }
  [[nodiscard]] bool sizes_fit() const {
    return std::cmp_greater_equal(*parse_integer(cells_[0]), body_.names.size()) &&
           (cells_.size() == 1 || std::cmp_equal(*parse_integer(cells_[1]), body_.edges));
  }

  [[nodiscard]] Heading as_sizes() const {
    const long long vertices = *parse_integer(cells_[0]);
    if (std::cmp_greater(vertices, max_vertices))
      throw table_.error(
          row_, fmt::format("the graph is past the limit of {} vertices; split it", max_vertices));
    return {.rows = row_ + 1, .vertices = static_cast<std::size_t>(vertices)};
  }
  [[nodiscard]] Heading as_names() const {
    Row columns = cells_;
    columns.resize(std::max(cells_.size(), ends_[1] + 1));
    return {row_ + 1, std::move(columns), ends_};
  }
  [[noreturn]] void refuse(std::string_view as_header) const {
    throw table_.error(
        row_,
        fmt::format("this line may be an edge, or {}; pass --no-header or --header", as_header));
  }

  const EdgeTable& table_;
  std::size_t row_;
  Row cells_;
  std::optional<Columns> labelled_;
  Columns ends_;
  Body body_;
};

}  // namespace

Heading find_heading(const EdgeTable& table, const GraphOptions& options) {
  // Without a header below it, a title could be half an edge.
  std::size_t row = 0;
  const auto is_skipped = [&](const Row& cells) {
    return cells.size() == 1 && (is_words(cells) || !options.header);
  };
  while (row < table.size() && is_skipped(table[row])) ++row;
  if (options.header == false || row == table.size()) return {};
  const HeadingFinder finder(table, row);
  return options.header ? finder.as_told() : finder.by_content();
}

}  // namespace dlx::puzzles
