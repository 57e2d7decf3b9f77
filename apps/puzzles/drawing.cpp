#include "drawing.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace dlx::puzzles::detail {

void check_volume(const std::vector<long long>& sides, std::string_view what) {
  double volume = 1;
  for (const long long side : sides) volume *= static_cast<double>(side);
  if (volume < 1 || volume > max_cells)
    throw Error(fmt::format("{} must span 1 to {} cells; give another size", what, max_cells));
}

bool is_remark(std::string_view line, std::string_view letters) {
  constexpr auto nowhere = std::string_view::npos;
  line = trim(line);
  const std::size_t start = line.find_first_not_of('#');
  if (start == 0 || start == nowhere) return false;
  const auto strangers = std::ranges::count_if(line, [&](char c) {
    return letters.find(c) == nowhere && std::string_view("#.? ").find(c) == nowhere;
  });
  const bool has_word_apart =
      line[start] == ' ' && line.size() > start + 2 && line[start + 2] != ' ';
  if (line.find_first_of(letters) != nowhere && strangers <= 1 && !has_word_apart) return false;
  // Other programs draw with these too, so a row of them is a slip to be reported.
  const auto marks_in = [](std::string_view field) {
    return field.find_first_not_of("#.?xXoO*_") == nowhere ? field.size() : 0;
  };
  const bool is_apart = line[start] == ' ' || line[start] == '\t';
  const bool may_be_row =
      !is_apart && (line.size() < start + 3 || line.find_first_of("#.?", start) < line.find(' '));
  return !may_be_row && is_title(split_fields(line.substr(start)), line.size(), marks_in);
}

void Drawing::add_line(std::string_view line, const LineReader& reader) {
  if (trim(line).empty()) {
    if (next_.row > 0) next_ = {next_.layer + 1, 0, 0};
    return;
  }
  try {
    add_marks(line);
  } catch (const Error& cause) {
    throw reader.error(cause.what());
  }
  ++next_.row;
}

void Drawing::add_marks(std::string_view line) {
  const bool is_square = lattice_ == Lattice::square;
  const std::string_view drawn = trim(line);
  const auto indent = static_cast<std::size_t>(drawn.data() - line.data());
  if (!indent_) indent_ = indent;
  if (is_square && indent != indent_)
    throw Error("this line is indented differently; write '.' where there is no cell");
  if (!is_square && next_.layer > 0)
    throw Error("only a drawing of square cells has layers; remove the empty line above");
  if (const std::size_t bad = (is_square ? drawn : line.substr(0, indent + drawn.size()))
                                  .find_first_not_of(marks_ + (is_square ? "" : " "));
      bad != std::string_view::npos) {
    throw Error(fmt::format("{} is not part of a drawing; use only the marks {}{}",
                            quote((is_square ? drawn : line).substr(bad)), marks_,
                            is_square ? ", with no spaces" : ""));
  }
  height_ = std::max<long long>(height_, next_.row + 1);
  width_ = std::max<long long>(width_, std::ssize(is_square ? drawn : line));
  check_volume({next_.layer + 1, height_, width_}, "a drawing");
  Point place{next_.layer, next_.row, static_cast<int>(indent) - static_cast<int>(*indent_)};
  for (const char mark : drawn) {
    const bool is_between = lattice_ == Lattice::hexagonal && (place.row + place.column) % 2 != 0;
    if (is_between && mark != ' ')
      throw Error("hexagons need a space between them, and each row shifted by one from the last");
    if (mark != '.' && mark != ' ') cells_[from_page(lattice_, place)] = mark;
    ++place.column;
  }
}

Board Drawing::finish() {
  return board_of(lattice_, std::exchange(*this, {lattice_, marks_}).cells_);
}

Board board_of(Lattice lattice, const std::map<Point, char>& cells) {
  Board board{.cells = {}, .is_optional = {}, .lattice = lattice};
  for (const auto& [cell, mark] : cells) {
    board.cells.push_back(cell);
    board.is_optional.push_back(mark == '?');
    board.letters += mark == '#' || mark == '?' ? '\0' : mark;
  }
  board.cells = normalized(board.cells);  // They are sorted already, and so keep their places.
  if (board.letters.find_first_not_of('\0') == std::string::npos) board.letters.clear();
  return board;
}

}  // namespace dlx::puzzles::detail
