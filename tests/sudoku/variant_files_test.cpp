#include "support/catch.hpp"
#include "support/grids.hpp"

#include <dlx/sudoku/generate.hpp>
#include <dlx/sudoku/solve.hpp>

#include <fmt/format.h>

namespace dlx::test {
namespace {

/// A line for each record and warning: its number of solutions, or the line and the fault.
std::string counts_of(const std::string& text, const std::string& rules = "") {
  std::istringstream input(text);
  std::string lines;
  sudoku::Reader reader(
      input, "in", {}, [&](const std::string& doubt) { lines += doubt + '\n'; }, rules);
  while (const auto record = reader.next()) {
    const std::string result = record->grid ? count(*record->grid).value.to_string()
                                            : fmt::format("{}: {}", record->line, record->fault);
    lines += result + '\n';
  }
  return lines;
}

/// A 4x4 puzzle, which without rules has 288 solutions.
std::string fpuzzle(std::string_view rules, std::string_view first_cell = "{}") {
  return fmt::format(R"({{"size":4,"grid":[[{0},{1}],[{{}},{1}],[{{}},{1}],[{{}},{1}]]{2}{3}}})",
                     first_cell, "{},{},{}", rules.empty() ? "" : ",", rules);
}

constexpr std::string_view short_killer =
    "L<GN<<<8A^<^E<<M^^9G<<<^^<<^85<U<<<IH^7<M<GG^^B<>^<^^^3I<Q<T^H^^^>^6^^^<H<<<^^<^<";
/// A cage of 3 on the first two cells, under a title beyond ASCII.
constexpr std::string_view packed =
    "N4IgzglgXgpiBcAWANCALhNAbO8QC0B7Aa4AJBkAlMIDs5UBzAJwgBMEBtd4AX2R7948Ausi6DxAkWIEzho/"
    "gvFCRIANYQsORgGMAhvVxcQ2mJrAcQAJQCMAYWshUN2wCYQKgG66sAV1wgAZhBuIW4gA";

}  // namespace

TEST_CASE("each form of a variant is read with its rules", "[sudoku]") {
  const std::string link = "https://f-puzzles.com/?load=" + std::string(packed);
  std::string escaped = link;
  escaped.replace(escaped.find('/', 30), 1, "%2F");
  const std::vector<std::pair<std::string, std::string>> cases{
      {std::string(short_killer), "1"},
      {"killer\t" + std::string(short_killer) + "\tby Ada", "1"},
      {"2x2k:p,aaaa_a_________ba,5a7a1_7b4a3_7_6c", "1"},
      {"2x2xdb:1_2n", "4"},
      {"https://example.org/solo.html#2x2:1_2n", "24"},
      {"4j:1_2_3_4l,bebi__b", "1: the walls"},
      {"4j:p,l____________", "576"},
      {".3.52..........5......1.. BBBBBAAAAACCCDDCEDDDCEEEE", "1"},
      {"7,1..........3..2.,0001201122312333", "2"},
      {link, "48"},
      {escaped + "&solve", "48"},
      {"https://sudokupad.app/fpuzzles" + std::string(packed) + "?setting=1", "48"},
      {std::string(packed), "48"},
      {fpuzzle(R"("antiking":false,"whispers":[])"), "288"},
      {fpuzzle("", R"({"value":2,"given":true})"), "72"},
      {fpuzzle("", R"({"value":2})"), "1: under 'grid': the digit in r1c1 may be a given"},
      {fpuzzle("", R"({"value":2,"given":false})"), "288"},
      {fpuzzle(R"("fogofwar":["R1C1"],"cage":[{"cells":["R1C1"],"value":"FOW"}])"), "288"},
      {fpuzzle(R"("killercage":[{"cells":["R1C1","R2C3"],"value":"?"},{"value":"title: Mine"}])"),
       "144"},
      {fpuzzle(R"("ruleset":"Have fun.")"),
       "in:1: the words of the ruleset are not read: 'Have fun.'\n288"},
      {"https://example.org/SudokuX.aspx?bd=................", "48"},
      {"https://example.org/en/play?s=1234............&level=2", "12"},
      {R"({"id":7,"puzzle":"1234............","solution":"1234341221434321","diagonal":false})",
       "12"},
      {R"([{"board":[[1,2,3,4],[0,0,0,0],[null,0,0,0],[0,0,0,0]]},{"grid":"................"}])",
       "12\n288"},
      {"2x2:p", "288"},
      {"3x2:1............1" + std::string(22, '.'), "0"},
      {"1....2....3....4..3....412..12...2..1.3....41.3....41.3.12..123.", "3"},
      {fpuzzle("", R"({"givenPencilMarks":[1,2,4]})"), "216"},
      {fpuzzle(R"("diagonal+":true,"diagonal-":true)"), "48"},
      {fpuzzle(R"("antiknight":true)"), "24"},
      {fpuzzle(R"("odd":[{"cell":"R1C1"}],"even":[{"cell":"R1C2"}])"), "96"},
      {fpuzzle(R"("thermometer":[{"lines":[["R1C1","R1C2","R1C3"]]}])"), "48"},
      {fpuzzle(R"("arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2","R1C3"]]}])"), "48"},
      {fpuzzle(R"("difference":[{"cells":["R1C1","R1C2"],"value":"3"}])"), "48"},
      {fpuzzle(R"("ratio":[{"cells":["R1C1","R1C2"]}])"), "96"},
      {fpuzzle(R"("xv":[{"cells":["R1C1","R1C2"],"value":"V"}])"), "96"},
      {fpuzzle(R"("extraregion":[{"cells":["R2C2","R2C3","R3C2","R3C3"]}])"), "168"},
      {fpuzzle(R"("negative":["xv"])"), "8"},
      {fpuzzle(R"("text":[{"value":"Hello"}])"), "in:1: the drawings under 'text'"}};
  for (const auto& [text, start] : cases) {
    INFO(text);
    const std::string wanted = start.find(':') == std::string::npos ? start + '\n' : start;
    CHECK(counts_of(text).substr(0, wanted.size()) == wanted);
  }
}

TEST_CASE("a long killer has the cages and diagonals that it spells", "[sudoku]") {
  std::string text = "3x3:d:k:1025:1025:";
  for (int cell = 2; cell < 81; ++cell) text += std::to_string(cell) + ':';
  const sudoku::Grid grid = grid_of(text);
  REQUIRE(grid.rules().size() == 3);
  CHECK(grid.rules()[1].name == "diagonal");
  CHECK((grid.rules()[2].cells == std::vector{0, 1} && grid.rules()[2].value == 4));
}

TEST_CASE("JSON may take many lines, among other puzzles", "[sudoku]") {
  std::string spread;
  for (const char c : fpuzzle(R"("title":"a \"}\" b","antiknight":true)"))
    spread += c == ',' ? ",\r\n  " : std::string(1, c);
  CHECK(counts_of(spread + "\n{\n\"puzzle\": \"1234............\"\n}\n" + spread) ==
        "24\n12\n24\n");
  CHECK(counts_of("\n" + spread.substr(0, 90)).starts_with("2: this puzzle is not whole JSON"));
}

TEST_CASE("a variant with a fault is refused by its cause, and the next is read", "[sudoku]") {
  const std::string rest(short_killer.substr(2));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"L" + rest, "has 80 cells"},
      {"<<" + rest, "r1c1 of this killer points out"},
      {"><" + rest, "go round in a circle"},
      {"!<" + rest, "'!' in r1c1"},
      {"3x3::k:1025:1025:", "has 2 cells"},
      {"2x2k:p,aaaa_a_________ba", "2 parts, not 3"},
      {"2x2k:p,aaaa_a_________ba,5_1_7a1_7b4a3_7_6c", "two sums"},
      {"2x2xq:1_2_3_4l", "'q' in this game ID"},
      {"2x2:1_2_3_9l", "9 in r1c4"},
      {"3x3k#123456789", "seed"},
      {"1..........3..2. AAAACABBCCDBCDDD", "the region at r1c1 has 5 cells"},
      {"1..........3..2. AAABCABBCCDBCDD", "15 labels"},
      {"https://f-puzzles.com/?id=abcdef", "load= link"},
      {"https://f-puzzles.com/?load=" + std::string(packed.substr(0, 60)), "cut short"},
      {fpuzzle(R"("lockout":[{"lines":[["R1C1"]]}])"), "'lockout' is a rule"},
      {fpuzzle(R"("b":1,"a":[1],"negative":["c"])", R"({"d":2})"),
       "'d', 'b', 'a', 'negative c' are rules"},
      {fpuzzle(R"("killercage":[{"cells":["R1C1"],"unique":false}])"),
       "'killercage unique' is a rule"},
      {fpuzzle(R"("odd":[{"cell":"R1C1"}],"odd":[])"), "the key 'odd' stands twice"},
      {fpuzzle(R"("antiking":"no")"), "neither true nor false"},
      {fpuzzle(R"("ruleset":"Grey cells are even.")", R"({"c":"#A8A8A8"})"),
       "the shaded cells may stand"},
      {fpuzzle(R"("ruleset":"Digits a knight's move apart differ.")"), "pass --rules anti-knight"},
      {fpuzzle(R"("cage":[{"cells":["R1C1"],"value":"3"}])"), "'cage' may stand for a rule"},
      {R"({"givens":"1234............","mirrored":true})", "'mirrored' is a rule"},
      {"https://example.org/jigsaw.aspx?bd=1234............", "'jigsaw' names a rule"},
      {"https://example.org/play?bd=1234............&type=2", "'type' in this link"},
      {"https://example.org/toroidal/1234............", "'toroidal' in this link"},
      {"tinyurl.com/abc123", "holds no puzzle"},
      {".Shape~4x4.Cage~3~R1C1~R1C2", "string of constraints"},
      {"9" + std::string(80, '.') + ' ' + std::string(short_killer), "may be its givens"},
      {"1234............ 4321............", "a second puzzle"},
      {"1234............,X-Sudoku", "pass --rules diagonal"},
      {fpuzzle(R"("disjointgroups":true)", R"({"region":null})"), "regions of one shape"},
      {fpuzzle(R"("negative":["fortress"])"), "'negative fortress' is a rule"},
      {fpuzzle("", R"({"parity":"low"})"), "neither odd nor even"},
      {fpuzzle(R"("ruleset":"Lines rise.","line":[{"lines":[]}])"), "'line' may stand for a rule"},
      {fpuzzle(R"("odd":[{"cell":"R5C1"}])"), "under 'odd': 'R5C1' is no cell"},
      {fpuzzle(R"("killercage":[{"cells":["R1C1"],"value":"<3"}])"), "'<3' is no number"},
      {fpuzzle("", R"({"region":1})"), "regions do not suit"},
      {fpuzzle("", "{},{}"), "4 rows of 4 cells"},
      {fpuzzle("\"a\":" + std::string(50, '[') + std::string(50, ']')), "nested"}};
  for (const auto& [text, cause] : cases) {
    const std::string lines = counts_of(text + "\n1234............\n");
    INFO(text << '\n' << lines);
    CHECK((lines.starts_with("1: ") && contains(lines, cause) && lines.ends_with("\n12\n")));
  }
}

TEST_CASE("a title that names a rule holds for the puzzles below it, until --rules settles it",
          "[sudoku]") {
  const std::string text = "Sudoku X\n................\nNext, a plain one\n1234............\n";
  CHECK(counts_of(text).starts_with("2: 'sudoku x' names a rule"));
  CHECK(counts_of(text).ends_with("\n12\n"));
  CHECK(counts_of(text, "diagonal") == "48\n2\n");
  CHECK(counts_of(text, "standard") == "288\n12\n");
  CHECK(contains(counts_of("................\nboth diagonals too\n"), "2: below the last puzzle"));
}

TEST_CASE("a killer's game ID is one that Solo takes, and reads back the same", "[sudoku]") {
  for (const int size : {4, 5, 6, 7, 8}) {
    const sudoku::GenerateQuery query{
        .seed = 1, .shape = sudoku::Shape::of_size(size), .kind = sudoku::Kind::killer};
    const sudoku::Grid made = sudoku::generate({}, query).value.at(0);
    const std::string id = puzzle_line(made, query.kind);
    INFO(id);
    CHECK(id.starts_with(size % 2 == 1 ? fmt::format("{}jk:", size) : "2x"));
    const sudoku::Grid read = grid_of(id);
    REQUIRE(read.rules().size() == made.rules().size());
    for (std::size_t i = 0; i < read.rules().size(); ++i) {
      CHECK(read.rules()[i].cells.size() > 1);
      CHECK((read.rules()[i].cells == made.rules()[i].cells &&
             read.rules()[i].value == made.rules()[i].value));
    }
    CHECK(count(read).value == 1);
  }
}

}  // namespace dlx::test
