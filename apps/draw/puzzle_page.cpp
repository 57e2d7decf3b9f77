#include "draw/puzzle_page.hpp"

#include "draw/grid_picture.hpp"

#include <dlx/fields.hpp>
#include <dlx/sudoku/writer.hpp>

#include <algorithm>

namespace dlx::draw {
namespace {

GridPicture picture_of(const PuzzlePage& page) {
  const sudoku::Grid& puzzle = page.puzzle;
  bool has_pencil_marks = false;
  for (int cell = 0; cell < puzzle.shape().cells(); ++cell)
    has_pencil_marks |= puzzle.digit(cell) == 0 && puzzle.candidates(cell) != puzzle.all_digits();
  return {puzzle, puzzle, page.symbols, false, "", has_pencil_marks};
}

std::string title_of(const sudoku::Heading& heading) {
  if (heading.author.empty()) return heading.title;
  return (heading.title.empty() ? "By " : heading.title + ", by ") + heading.author;
}

/// Breaks it at spaces, or between characters in a word that is too long. Lines are measured in
/// bytes, which leaves wide characters room.
std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  while (!(text = trim(text)).empty()) {
    std::size_t end = text.size() <= width ? text.size() : text.rfind(' ', width);
    if (end == std::string_view::npos) {
      for (end = width; end > 1 && (text[end] & 0xC0) == 0x80;) --end;
    }
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return lines;
}

void add_paragraph(Figure& page, std::string_view text, int size, std::string_view attributes) {
  const auto characters = static_cast<std::size_t>(page.width * 18 / (10 * size));
  for (const std::string& line : wrapped(text, characters)) {
    page.add_text(0, page.height + size / 2, size,
                  std::string(R"(text-anchor="start" )").append(attributes), line);
    page.height += size * 13 / 10;
  }
  page.height += size / 3;
}

}  // namespace

std::string to_text(const PuzzlePage& page, bool in_color) {
  const std::string title = printable(title_of(page.heading));
  std::string text = (title.empty() ? "" : title + '\n') + to_text(picture_of(page), in_color);
  for (const std::string& line : rules_in_words(page.puzzle, page.heading))
    text += printable(line) + '\n';
  return text;
}

Figure to_svg(const PuzzlePage& page) {
  Figure grid = to_svg(picture_of(page));
  grid.add_margin(1);
  const int size = std::max(grid.width / 40, 6);
  Figure sheet{grid.width, 0, ""};
  add_paragraph(sheet, title_of(page.heading), 3 * size / 2, R"(font-weight="bold")");
  sheet.add_below(grid);
  sheet.height += size;
  for (const std::string& line : rules_in_words(page.puzzle, page.heading))
    add_paragraph(sheet, line, size, "");
  return sheet;
}

}  // namespace dlx::draw
