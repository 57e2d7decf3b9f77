#include "draw/grid_picture.hpp"
#include "draw/text_frame.hpp"

#include <dlx/scoring/weights.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dlx::draw {
namespace {

std::string content(const GridPicture& picture, int cell) {
  if (!picture.shows_marks(cell)) return cell_text(picture.solution, cell, picture.symbols);
  std::string text;
  for (int digit = 1; digit <= picture.solution.shape().size(); ++digit) {
    if ((picture.solution.candidates(cell) & sudoku::only(digit)) == 0) continue;
    text += (picture.symbols.empty() && !text.empty() ? "," : "") +
            sudoku::digit_text(digit, picture.symbols);
  }
  return text;
}

/// `ring` counts from the rim inwards.
std::string colored(const GridPicture& picture, int cell, std::size_t ring, std::string_view text) {
  constexpr std::array<int, 5> rings{255, 180, 153, 217, 227};
  const bool is_given = picture.puzzle.digit(cell) != 0;
  if (!picture.has_rings) return fmt::format("\x1b[{}m{}\x1b[0m", is_given ? "1" : "36", text);
  return fmt::format("\x1b[48;5;{};{}m{}\x1b[0m", rings[ring % rings.size()],
                     is_given ? "1;38;5;16" : "38;5;19", text);
}

}  // namespace

std::string to_text(const GridPicture& picture, bool in_color) {
  const sudoku::Shape shape = picture.puzzle.shape();
  std::size_t width = picture.symbols.empty() ? 2 : 1;
  for (int cell = 0; cell < shape.cells(); ++cell)
    width = std::max(width, content(picture, cell).size());
  const TextFrame frame(picture.puzzle, width + 2);
  const scoring::Weights weights = scoring::ring_weights(shape);
  std::string text;
  for (int row = 0; row < shape.size(); ++row) {
    text += frame.line_above(row);
    std::string rings = "  ";
    for (int column = 0; column < shape.size(); ++column) {
      const int cell = row * shape.size() + column;
      const std::string_view brackets =
          std::ranges::count(picture.stressed, cell) != 0 ? "!!" : frame.brackets(cell);
      const std::string inside =
          fmt::format("{}{:>{}}{}", brackets[0], content(picture, cell), width, brackets[1]);
      const auto ring = static_cast<std::size_t>(weights[cell] - weights.front());
      text +=
          frame.left_of(row, column) + (in_color ? colored(picture, cell, ring, inside) : inside);
      rings += fmt::format("{:>3}", weights[cell]);
    }
    text += frame.left_of(row, shape.size()) + (picture.has_rings && !in_color ? rings : "") + '\n';
  }
  return text + frame.line_above(shape.size()) + frame.legend();
}

}  // namespace dlx::draw
