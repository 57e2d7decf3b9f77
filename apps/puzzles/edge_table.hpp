#pragma once

#include "graph_formats.hpp"

#include <array>

// An edge list as a table, and what its first rows say of it.
namespace dlx::puzzles {

using Row = std::vector<std::string>;

/// The lines that are not comments. A row is split whenever it is asked for, which takes far less
/// memory than holding the cells.
class EdgeTable {
 public:
  explicit EdgeTable(const GraphText& text);

  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] char separator() const { return separator_; }
  /// With the empty cells, except those at the end.
  [[nodiscard]] Row cells(std::size_t row) const;
  /// The same, but several tabs in a row only line the names up.
  [[nodiscard]] Row operator[](std::size_t row) const;
  /// What follows the cells in braces, as NetworkX writes it: {'weight': 3}.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> attributes(std::size_t row) const;
  [[nodiscard]] std::size_t line(std::size_t row) const { return rows_[row]->number; }
  [[nodiscard]] Error error(std::size_t row, std::string_view cause) const {
    return text_.error(*rows_[row], cause);
  }

 private:
  const GraphText& text_;
  char separator_;
  std::vector<const Line*> rows_;
};

struct Heading {
  /// The rows above the first edge: titles, and a header or sizes.
  std::size_t rows = 0;
  /// What a header calls the columns. Without one, an edge may be followed by a weight.
  Row columns{};
  /// The columns of an edge's two ends.
  std::array<std::size_t, 2> ends{0, 1};
  /// As announced. Those beyond the ends of the edges stand alone.
  std::size_t vertices = 0;
};

/// Throws `Error` if the first row could be read another way.
Heading find_heading(const EdgeTable& table, const GraphOptions& options);

}  // namespace dlx::puzzles
