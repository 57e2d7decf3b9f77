#include "draw/text_frame.hpp"

#include "draw/grid_picture.hpp"
#include "draw/rule_marks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

namespace dlx::draw {

TextFrame::TextFrame(const sudoku::Grid& puzzle, std::size_t cell_width)
    : shape_(puzzle.shape()),
      pieces_(2 * shape_.size() + 1, std::vector<std::string>(2 * shape_.size() + 1)),
      brackets_(shape_.cells(), "  ") {
  add_walls(puzzle, cell_width);
  add_corners();
  for (const sudoku::Rule& rule : puzzle.rules()) add_rule(rule);
  for (std::size_t y = 0; puzzle.is_plain() && y < pieces_.size(); ++y) {
    for (std::size_t x = 0; x < pieces_.size(); ++x) {
      const auto is_in_box = [](std::size_t place, int side) {
        return place % 2 == 0 && place / 2 % static_cast<std::size_t>(side) != 0;
      };
      if (is_in_box(y, shape_.box_rows()) || is_in_box(x, shape_.box_columns())) pieces_[y][x] = "";
    }
  }
}

void TextFrame::add_walls(const sudoku::Grid& puzzle, std::size_t cell_width) {
  std::vector<const sudoku::Rule*> cages(shape_.cells());
  for (const sudoku::Rule& rule : puzzle.rules()) {
    if (rule.name != "cage") continue;
    explain("| - cage   : . box   # = both");
    if (std::ranges::any_of(rule.cells, [&](int cell) { return cages[cell] != nullptr; }))
      list(rule);
    for (const int cell : rule.cells) cages[cell] = &rule;
  }
  const bool has_cages = !legend_.empty();
  const std::string_view upright = has_cages ? " :|#" : " ||";
  const std::string_view level = has_cages ? " .-=" : " --";
  const int size = shape_.size();
  const auto kind = [&](int line, int before, int after) {
    if (line == 0 || line == size) return has_cages ? 3 : 1;
    return (puzzle.region(before) != puzzle.region(after) ? 1 : 0) +
           (cages[before] != cages[after] ? 2 : 0);
  };
  for (int line = 0; line <= size; ++line) {
    const std::size_t across = 2 * static_cast<std::size_t>(line);
    for (int i = 0; i < size; ++i) {
      pieces_[2 * i + 1][across] = upright[kind(line, i * size + line - 1, i * size + line)];
      pieces_[across][2 * i + 1].assign(cell_width,
                                        level[kind(line, (line - 1) * size + i, line * size + i)]);
    }
  }
}

void TextFrame::add_corners() {
  const auto is_wall = [&](std::size_t y, std::size_t x) {
    return y < pieces_.size() && x < pieces_.size() && pieces_[y][x].front() != ' ';
  };
  for (std::size_t y = 0; y < pieces_.size(); y += 2) {
    for (std::size_t x = 0; x < pieces_.size(); x += 2) {
      const bool is_level = is_wall(y, x - 1) || is_wall(y, x + 1);
      const bool is_upright = is_wall(y - 1, x) || is_wall(y + 1, x);
      pieces_[y][x] = is_level && is_upright ? '+'
                      : is_level             ? pieces_[y][x - 1].front()
                      : is_upright           ? pieces_[y - 1][x].front()
                                             : ' ';
    }
  }
}

std::string& TextFrame::between(int first, int second) {
  return pieces_[shape_.row(first) + shape_.row(second) + 1]
                [shape_.column(first) + shape_.column(second) + 1];
}

/// The marks are for the eight directions, row by row around a middle one. Cells that do not touch
/// get none.
void TextFrame::mark_step(int from, int to, std::string_view by_direction) {
  const int down = shape_.row(to) - shape_.row(from);
  const int across = shape_.column(to) - shape_.column(from);
  if (std::max(std::abs(down), std::abs(across)) != 1) return;
  std::string& piece = between(from, to);
  // A cage's sum may be in the middle.
  const std::size_t place = std::max(piece.size() / 2, piece.find_last_of("0123456789") + 1);
  piece[std::min(place, piece.size() - 1)] = by_direction[3 * down + across + 4];
}

void TextFrame::add_rule(const sudoku::Rule& rule) {
  const std::vector<int>& cells = rule.cells;
  for (const auto& area : shaded_areas(rule, shape_)) {
    for (const int cell : area) brackets_[cell] = "''";
    if (cells.empty()) explain("' ' " + rule.name);
  }
  if (rule.name == "diagonal") {
    for (std::size_t y = 0; y < pieces_.size(); y += 2) {
      std::string& corner = pieces_[y][rule.value > 0 ? y : pieces_.size() - 1 - y];
      corner = corner == "\\" || corner == "/" ? "X" : rule.value > 0 ? "\\" : "/";
    }
  } else if (!cells.empty()) {
    add_marks(rule);
  } else if (rule.name != "windoku") {
    explain(printable(rule.name));
  }
}

void TextFrame::add_marks(const sudoku::Rule& rule) {
  const std::vector<int>& cells = rule.cells;
  if (rule.name == "cage") {
    const auto first = std::ranges::min(cells);
    const std::string sum = rule.value == 0 ? "" : std::to_string(rule.value);
    pieces_[2 * static_cast<std::size_t>(shape_.row(first))][2 * shape_.column(first) + 1].replace(
        0, sum.size(), sum);
  } else if (rule.name == "odd" || rule.name == "even") {
    brackets_[cells[0]] = rule.name == "odd" ? "()" : "[]";
    explain(rule.name == "odd" ? "( ) odd" : "[ ] even");
  } else if (rule.name == "white-dot" || rule.name == "black-dot" || rule.name == "xv") {
    const char mark = rule.name == "white-dot"   ? 'o'
                      : rule.name == "black-dot" ? '*'
                      : rule.value == 10         ? 'X'
                                                 : 'V';
    mark_step(cells[0], cells[1], std::string(9, mark));
    const bool is_usual = rule.name == "xv" || rule.value == (mark == 'o' ? 1 : 2);
    const std::string meaning = fmt::format("{} {} {}", mark,
                                            mark == 'o'   ? "difference"
                                            : mark == '*' ? "ratio"
                                                          : "sum",
                                            rule.value);
    explain(is_usual ? meaning
                     : fmt::format("{}: {} {}", meaning, shape_.cell_name(cells[0]),
                                   shape_.cell_name(cells[1])));
  } else {
    const bool is_arrow = rule.name == "arrow";
    for (int i = 0; is_arrow && i < rule.value; ++i) brackets_[cells[i]] = "{}";
    for (std::size_t i = 1; i < cells.size() && is_line(rule); ++i)
      mark_step(cells[i - 1], cells[i],
                rule.name.ends_with("thermometer") ? R"(\v/> </^\)" : R"(\~/~ ~/~\)");
    list(rule);
  }
}

void TextFrame::explain(const std::string& line) {
  if (std::ranges::count(legend_, line) == 0) legend_.push_back(line);
}

void TextFrame::list(const sudoku::Rule& rule) {
  std::string line = printable(rule.name) + ':';
  if (is_outside(rule)) {
    return explain(fmt::format("{} {} from {} to {}", line, rule.value,
                               shape_.cell_name(rule.cells.front()),
                               shape_.cell_name(rule.cells.back())));
  }
  if (rule.name == "cage" && rule.value != 0) line += fmt::format(" {} =", rule.value);
  if (rule.name == "whispers") line += fmt::format(" {} or more along", rule.value);
  if (rule.name == "quadruple") line += fmt::format(" {} in", fmt::join(rule.more, " "));
  const auto other_side = rule.name == "arrow"   ? rule.value
                          : rule.name == "clone" ? std::ssize(rule.cells) / 2
                                                 : -1;
  for (int i = 0; i < std::ssize(rule.cells); ++i)
    line += (i == other_side ? " = " : " ") + shape_.cell_name(rule.cells[i]);
  explain(line);
}

std::string TextFrame::line_above(int row) const {
  std::string line;
  for (const std::string& piece : pieces_[2 * static_cast<std::size_t>(row)]) line += piece;
  return line.empty() ? line : line + '\n';
}

std::string TextFrame::legend() const {
  std::string text;
  for (const std::string& line : legend_) text += line + '\n';
  return text;
}

}  // namespace dlx::draw
