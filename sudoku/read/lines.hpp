#pragma once

#include "read/one_line.hpp"
#include "read/row.hpp"

#include <optional>
#include <string_view>
#include <variant>

namespace dlx::sudoku::detail {

/// A line that belongs to no grid.
enum class Filler { blank, ignored, title };

/// A line that is no row that can be read, but has too many cells, or too few words, to be surely
/// a title. One alone is skipped. Several together are a grid in a form that is not known.
struct Stray {
  /// Strays with words belong together only if they have the same number of cells.
  std::optional<std::size_t> cells_beside_words{};
};

using Meaning = std::variant<Filler, Stray, Row, Record>;

/// What a line is by itself. `within_grid` says that rows of a grid have come before it.
Meaning classify(std::string_view line, bool within_grid, std::optional<Shape> shape,
                 const Remarks& remarks);

}  // namespace dlx::sudoku::detail
