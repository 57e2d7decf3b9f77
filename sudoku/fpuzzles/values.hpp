#pragma once

#include "read/json_puzzles.hpp"

#include <compare>

// The values in the JSON of f-puzzles. Those that read one throw `Error`, with the cause alone.
namespace dlx::sudoku::detail::fpuzzles {

bool is_among(std::span<const std::string_view> keys, std::string_view key);

/// Null if it has none.
const Json& member(const Json& object, const std::string& key);
std::string text_of(const Json& value);
int number(const Json& value, std::optional<int> otherwise = std::nullopt);
/// A list, or an empty one in place of nothing.
const Json& list(const Json& value);
bool is_on(const Json& value);

/// A cell, or a place beside the grid. Rows and columns count from 1. It also serves as a step.
struct Place {
  int row = 0;
  int column = 0;

  static Place of(Shape shape, int cell) { return {shape.row(cell) + 1, shape.column(cell) + 1}; }
  /// From a name such as "R0C4". Nothing if it is none.
  static std::optional<Place> named(const Json& name);
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::optional<int> cell(Shape shape) const;

  friend auto operator<=>(Place, Place) = default;
  friend Place operator+(Place a, Place b) { return {a.row + b.row, a.column + b.column}; }
  friend Place operator-(Place a, Place b) { return {a.row - b.row, a.column - b.column}; }
};

int cell_named(Shape shape, const Json& name);
/// At least one.
std::vector<int> cells_named(Shape shape, const Json& names);

/// Where the clue of a rule that is read from outside stands.
Place place_of_clue(Shape shape, const Rule& rule);

}  // namespace dlx::sudoku::detail::fpuzzles
