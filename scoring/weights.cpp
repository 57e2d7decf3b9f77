#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>
#include <dlx/scoring/weights.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dlx::scoring {
namespace {

constexpr std::string_view separators = " \t,;|\"";

bool is_weight(Score value) { return value >= 0 && value <= max_weight; }

bool is_title_of_weights(std::string_view line) {
  return is_title(split_fields(line, separators), sudoku::min_size - 1,
                  [](std::string_view field) { return parse_whole_number(field) ? 1 : 0; });
}

/// A cell's distance to the nearest edge.
int ring(sudoku::Shape shape, int cell) {
  const int last = shape.size() - 1;
  const int row = shape.row(cell);
  const int column = shape.column(cell);
  return std::min({row, column, last - row, last - column});
}

}  // namespace

Weights ring_weights(sudoku::Shape shape) {
  constexpr Score rim = 6;
  Weights weights;
  for (int cell = 0; cell < shape.cells(); ++cell) weights.push_back(rim + ring(shape, cell));
  return weights;
}

Weights read_weights(std::istream& input, const std::string& name) {
  constexpr std::size_t most_cells = std::size_t{sudoku::max_size} * sudoku::max_size;
  LineReader reader(input, name);
  Weights weights;
  std::size_t last_length = 0;
  std::optional<Error> uneven_rows;
  while (auto line = reader.next()) {
    const bool is_rule = line->find_first_not_of("-+|= ") == std::string_view::npos;
    if (is_rule || trim(*line).starts_with("# ") || (weights.empty() && is_title_of_weights(*line)))
      continue;
    const std::size_t before = weights.size();
    for (auto field = take_field(*line, separators); !field.empty();
         field = take_field(*line, separators)) {
      // "1.000" is a thousand in much of the world.
      const bool is_ambiguous =
          field.size() > 4 && field[field.size() - 4] == '.' && field[0] != '0';
      const auto weight = is_ambiguous ? std::nullopt : parse_whole_number(field);
      if (!weight || !is_weight(*weight)) {
        throw reader.error(fmt::format("{} is not a weight; give an integer from 0 to {}",
                                       quote(field), max_weight));
      }
      if (weights.size() == most_cells)
        throw reader.error("more weights than any grid has cells; give one a cell");
      weights.push_back(*weight);
    }
    const std::size_t length = weights.size() - before;
    if (!uneven_rows && length != 0 && last_length != 0 && length != last_length) {
      uneven_rows = reader.error(fmt::format(
          "this row has {} weights and the one before {}; give one a cell, with 0 in an empty one",
          length, last_length));
    }
    if (length != 0) last_length = length;
  }
  const auto size = static_cast<std::size_t>(std::lround(std::sqrt(weights.size())));
  if (size < sudoku::min_size || size * size != weights.size()) {
    throw uneven_rows.value_or(reader.error(fmt::format(
        "{} weights fill no grid; give one a cell, 81 for a 9x9 grid", weights.size())));
  }
  return weights;
}

Score score(const sudoku::Grid& grid, const Weights& weights) {
  const int cells = grid.shape().cells();
  if (std::ssize(weights) != cells || !std::ranges::all_of(weights, is_weight)) {
    throw Error(fmt::format("the {} weights do not suit this grid; give {}, each from 0 to {}",
                            weights.size(), cells, max_weight));
  }
  Score sum = 0;
  for (int cell = 0; cell < cells; ++cell) sum += weights[cell] * grid.digit(cell);
  return sum;
}

}  // namespace dlx::scoring
