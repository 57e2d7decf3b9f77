#pragma once

#include <dlx/line_reader.hpp>
#include <dlx/puzzles/shapes.hpp>

#include <map>

namespace dlx::puzzles::detail {

/// Throws `Error` unless a box with these sides has 1 to `max_cells` cells.
void check_volume(const std::vector<long long>& sides, std::string_view what);

/// A '#' is a cell too, so it starts a comment only at the start of a line and before a title.
/// `letters` may stand for cells.
bool is_remark(std::string_view line, std::string_view letters = "");

/// The lines of one drawing. An empty line starts the next layer.
class Drawing {
 public:
  /// `marks` are all the characters that it may have.
  Drawing(Lattice lattice, std::string marks) : lattice_(lattice), marks_(std::move(marks)) {}

  void add_line(std::string_view line, const LineReader& reader);
  [[nodiscard]] bool is_empty() const { return cells_.empty(); }
  /// Starts the next drawing too.
  Board finish();

 private:
  void add_marks(std::string_view line);

  Lattice lattice_;
  std::string marks_;
  std::map<Point, char> cells_;
  /// The layer and the row of the next line.
  Point next_;
  long long height_ = 0;
  long long width_ = 0;
  /// Of the first line, and so of the column that counts as 0.
  std::optional<std::size_t> indent_;
};

/// From cells in any place, each with its mark.
Board board_of(Lattice lattice, const std::map<Point, char>& cells);

}  // namespace dlx::puzzles::detail
