#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

#include <algorithm>
#include <sstream>

namespace dlx::test {
namespace {

/// A line for each record: the grid in its own symbols, or the line and the fault.
std::string read_all(const std::string& text, std::optional<sudoku::Shape> shape = std::nullopt) {
  std::istringstream input(text);
  sudoku::Reader reader(input, "in", shape);
  std::string records;
  while (const auto record = reader.next()) {
    records += (record->grid ? to_line(*record->grid, record->symbols)
                             : std::to_string(record->line) + ": " + record->fault) +
               '\n';
  }
  return records;
}

/// Its second row is all blank, and the first ends in blanks.
constexpr std::string_view sample_cells =
    "4.3.1.............9..5....2.1.....7...8.2.3...5.....9.2....6..4...........6.9.8.1";

std::string as_rows(std::string_view blank, std::string_view between,
                    std::string_view line_end = "\n", std::string_view band_end = "") {
  std::string text;
  for (std::size_t cell = 0; cell < 81; ++cell) {
    text += sample_cells[cell] == '.' ? blank : sample_cells.substr(cell, 1);
    text += cell % 9 == 8 ? line_end : between;
    if (cell % 27 == 26) text += band_end;
  }
  return text;
}

/// `rows` with a label before each, counting up from `first`.
std::string labelled(const std::string& rows, char first, char separator) {
  std::istringstream lines(rows);
  std::string text;
  for (std::string line; std::getline(lines, line);)
    text.append({first++, separator}).append(line).append("\n");
  return text;
}

std::string with_blanks(char blank) {
  std::string cells(sample_cells);
  std::ranges::replace(cells, '.', blank);
  return cells;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace

TEST_CASE("every way of writing a grid reads the same", "[sudoku]") {
  const std::string line = std::string(sample_cells) + '\n';
  for (const std::string& text :
       {line,
        as_rows("0", " "),
        as_rows(".", ""),
        as_rows("0", "e+00,", "E+00\n"),
        as_rows("-1", ".000000000000000000e+00 ", ".000000000000000000e+00\n"),
        as_rows("_", "", "\r\n"),
        as_rows("*", " ", "\r"),
        as_rows("-", " "),
        as_rows("-1", "\t", "\t\n"),
        as_rows("", ","),
        as_rows("", ";"),
        as_rows("", "\t"),
        as_rows("0", ",", ",\n"),
        as_rows("0", ", ", "],\n"),
        as_rows("\"\"", ","),
        as_rows("0", " ", " ") + '\n',
        as_rows("0", ",", ",") + '\n',
        as_rows("0", " ", "\n\n"),
        as_rows(".", "|", "|\n", "---+---+---\n"),
        as_rows(".", " ", "\n", "\n"),
        as_rows("0", ",", "\n", ",,,,,,,,\n"),
        as_rows(".", "\xe2\x94\x82", "\n", "\xe2\x94\x80\xe2\x94\x80\n"),
        with_blanks('?') + '\n',
        with_blanks('X') + '\n',
        with_blanks('x') + '\n',
        as_rows("?", ""),
        as_rows("X", " "),
        "https://example.org/sudoku.htm?bd=" + with_blanks('0') + "&level=2\n",
        "[my puzzle](https://example.org/play/" + with_blanks('.') + ")\n",
        ",0,1,2,3,4,5,6,7,8\n" + labelled(as_rows("0", ","), '0', ','),
        ",0,1,2,3,4,5,6,7,8\n" + labelled(as_rows("", ","), '0', ','),
        "  1 2 3 4 5 6 7 8 9\n" + labelled(as_rows(".", " "), 'A', ' '),
        labelled(as_rows("0", ","), '0', ','),
        "0,1,2,3,4,5,6,7,8\n" + as_rows("0", ","),
        "Grid 01\n" + as_rows("0", ""),
        "2025-06-08\n" + as_rows("0", ""),
        "A,B,C,D,E,F,G,H,I\n" + as_rows("", ","),
        ",,,,,,,,\n" + as_rows("", ","),
        "3\n1\n" + as_rows("-1", " "),
        "# note\n[Puzzle]\n" + as_rows(".", "") + "[State]\n" + as_rows("1", ""),
        "id,puzzle,solution\n7,\"" + line.substr(0, 81) + "\"," + std::string(81, '1') + '\n',
        "00015097c6c3 " + line.substr(0, 81) + "  7.2\n"}) {
    INFO(text);
    CHECK(read_all(text) == line);
    CHECK(read_all("\xef\xbb\xbf" + repeated(text + '\n', 2)) == line + line);
  }
}

TEST_CASE("a large grid keeps its symbols", "[sudoku]") {
  const std::string rest(253, '.');
  for (const auto* start : {"APB", "1G9", "0F9", "apb", "0f1"})
    CHECK(read_all(start + rest) == start + rest + '\n');
  CHECK(read_all("0G9" + rest) == ".G9" + rest + '\n');
  CHECK(grid_of("0F9" + rest).digit(1) == 16);
  CHECK(grid_of("AP--------------\n" + repeated("----------------\n", 15)).digit(1) == 16);
  CHECK(read_all("12 3" + repeated(" 0", 10) + '\n' + repeated(repeated("0 ", 12) + '\n', 11))
            .starts_with("12 3 . ."));
}

TEST_CASE("small grids, boxes and pencil marks", "[sudoku]") {
  CHECK(
      read_all("12.4............\n1 2 . 4 . . 1 . . . . . . . . .\n12 .4\n.. ..\n.. ..\n.. ..\n") ==
      "12.4............\n12.4..1.........\n12.4............\n");
  CHECK((grid_of(std::string(36, '.')).shape() == sudoku::Shape(2, 3)));
  CHECK(contains(read_all(std::string(81, '.'), sudoku::Shape(3, 2)), "1: this grid has size 9"));
  CHECK(grid_of("1.3.....9" + repeated("123456789", 80)).candidates(0) == 0b100000101);
}

TEST_CASE("a grid of candidates has a group of digits for each cell", "[sudoku]") {
  const sudoku::Grid grid = grid_of(as_rows("2679", "  ", " |\n", "+------+------+\n"));
  CHECK(grid.digit(0) == 4);
  CHECK(grid.candidates(1) == 0b101100010);
}

TEST_CASE("a bad record names its line, and the next is read", "[sudoku]") {
  const std::string line = std::string(sample_cells) + '\n';
  const std::string rows = as_rows("0", " ");
  const std::vector<std::pair<std::string, std::string>> cases{
      {rows.substr(2), "1: this row has 8 cells, not 9"},
      {rows.substr(0, 54) + rows.substr(56), "4: this row has 8 cells, not 9"},
      {rows.substr(0, 18) + 'x' + rows.substr(19), "2: 'x' in r2c1 is no symbol"},
      {"NaN" + rows.substr(1), "1: 'NaN' is no symbol"},
      {"#DIV/0!" + as_rows("0", ",").substr(1), "1: '#DIV/0' is no symbol"},
      {"#N/A" + as_rows("", "\t").substr(1), "1: '#N/A' is no symbol"},
      {"10" + rows.substr(1), "1: '10' in r1c1 is no symbol"},
      {rows.substr(18) + '\n', "8: the grid ends here, after 8 of 9 rows"},
      {rows.substr(18) + "Next grid\n", "8: the grid ends here, after 8 of 9 rows"},
      {line.substr(1), "1: this line has 80 cells"},
      {with_blanks('~') + '\n', "1: '"},
      {repeated("111222333", 3) + repeated("444555666", 3) + repeated("777888999", 3) + '\n',
       "1: these are the regions"},
      {'x' + line.substr(1), "1: 'x' in r1c1 is no symbol"},
      {line.substr(1, 80) + ',' + std::string(81, '1') + '\n', "1: this line has 80 cells"},
      {"2" + repeated("123456789", 81).substr(1) + '\n', "1: pencil mark 1 of r1c1"}};
  for (const auto& [text, fault] : cases) {
    const std::string records = read_all(text + rows);
    INFO(text);
    CHECK(records.substr(0, fault.size()) == fault);
    CHECK(records.substr(records.find('\n') + 1) == line);
  }
  CHECK(contains(error_of([] { read_all("Just a title\n"); }), "in:1: no Sudoku grid"));
}

}  // namespace dlx::test
