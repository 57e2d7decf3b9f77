#include "support/catch.hpp"
#include "support/oracle.hpp"

#include <dlx/puzzles/queens.hpp>
#include <dlx/puzzles/tiling.hpp>
#include "draw/tiling_picture.hpp"

#include <dlx/count.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace dlx::test {
namespace {

using puzzles::Board;
using puzzles::Cells;
using puzzles::Tiling;
using Pieces = std::vector<puzzles::Piece>;

Board board_of(const std::string& text) {
  std::istringstream input(text);
  const auto box = puzzles::box_board(text);
  return box ? *box : puzzles::read_board(input, "in");
}

Pieces pieces_of(const std::string& text) {
  std::istringstream input(text);
  const auto named = puzzles::named_pieces(text);
  return named ? *named : puzzles::read_pieces(input, "in");
}

BigCount classes(const Board& board, const Pieces& pieces, bool may_flip = true) {
  const Tiling tiling(board, pieces, may_flip);
  return puzzles::count_classes(tiling.problem(), tiling.symmetries(), {.threads = 2}).value;
}

/// Classes by geometry alone: two tilings are one if a motion maps the cuts of one onto those of
/// the other. That is right when no two pieces are alike and the set is its own mirror image.
std::size_t classes_by_geometry(const Board& board, const Tiling& tiling) {
  std::set<std::set<std::pair<Cells, bool>>> seen;
  std::size_t found = 0;
  for (const Cover& cover : brute_force(tiling.problem())) {
    std::map<int, Cells> regions;
    for (const auto& [point, piece] : tiling.layout(cover).pieces) regions[piece].push_back(point);
    for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
      if (board.is_optional[cell]) regions[-9].push_back(board.cells[cell]);
    }
    bool is_new = true;
    std::set<std::pair<Cells, bool>> image;
    for (const puzzles::Motion& motion : puzzles::Motion::all()) {
      image.clear();
      for (const auto& [piece, cells] : regions) {
        Cells moved = motion(cells);
        for (auto& cell : moved) cell = cell - puzzles::bounds(motion(board.cells)).first;
        std::ranges::sort(moved);
        if (piece == -9) moved.push_back({-1, -1, -1});
        image.emplace(moved, piece < 0);
      }
      is_new = is_new && !seen.contains(image);
    }
    if (is_new) seen.insert(image);
    found += is_new ? 1 : 0;
  }
  return found;
}

}  // namespace

TEST_CASE("the published numbers of classes", "[slow]") {
  const Pieces pentominoes = pieces_of("pentominoes");
  for (const auto& [size, expected] :
       {std::pair("6x10", 2339), {"5x12", 1010}, {"4x15", 368}, {"3x20", 2}, {"2x5x6", 264}}) {
    CHECK(classes(board_of(size), pentominoes) == expected);
  }
  const std::string three_rows = "########\n########\n########\n";
  CHECK(classes(board_of(three_rows + "###..###\n###..###\n" + three_rows), pentominoes) == 65);
}

TEST_CASE("classes of Soma cubes and queens", "[puzzles]") {
  CHECK(classes(board_of("3x3x3"), pieces_of("soma")) == 240);
  int size = 0;
  for (const auto& [all, distinct] :
       {std::pair(1, 1), {0, 0}, {0, 0}, {2, 1}, {10, 2}, {4, 1}, {40, 6}, {92, 12}, {352, 46}}) {
    CAPTURE(++size);
    CHECK(puzzles::count_with_symmetry(puzzles::queens(size), puzzles::queens_symmetries(size), {})
              .value == all);
    CHECK(
        puzzles::count_classes(puzzles::queens(size), puzzles::queens_symmetries(size), {}).value ==
        distinct);
  }
}

TEST_CASE("classes on small random boards are those of brute force", "[puzzles]") {
  const std::vector<std::string> sets{"dominoes", "M 0:2\n#\nD any\n##\n",
                                      "M 0:1\n#\nD 0:3\n##\nL 1:2\n##\n#\n",
                                      "I 0:2\n###\nT\n###\n.#\nD any\n##\n"};
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const bool is_solid = seed % 5 == 0;
    const std::size_t columns = is_solid ? 2 + random.below(2) : 3 + random.below(2);
    std::string drawing;
    for (int row = 0; row < (is_solid ? 4 : 3); ++row) {
      std::string line(columns, '#');
      // Mirrored marks keep some boards symmetric.
      for (std::size_t i = 0; i < columns; ++i) {
        if (random.below(8) == 0 && row > 0)
          line[i] = line[columns - 1 - i] = ".?"[random.below(2)];
      }
      drawing += line + (is_solid && row == 1 ? "\n\n" : "\n");
    }
    const Board board = board_of(drawing);
    const Pieces pieces = pieces_of(sets[seed % sets.size()]);
    const Tiling tiling(board, pieces, true);
    const auto symmetries = tiling.symmetries();
    const std::vector<Cover> covers = brute_force(tiling.problem());
    const std::size_t expected = classes_by_geometry(board, tiling);
    INFO("seed " << seed << '\n' << drawing);
    REQUIRE(classes(board, pieces) == expected);
    REQUIRE(puzzles::count_with_symmetry(tiling.problem(), symmetries, {}).value == covers.size());
    REQUIRE(std::cmp_equal(std::ranges::count_if(covers,
                                                 [&](const Cover& cover) {
                                                   return puzzles::is_first_of_class(cover,
                                                                                     symmetries);
                                                 }),
                           expected));
    if (area_mismatch(board, pieces)) REQUIRE(covers.empty());
  }
}

TEST_CASE("one-sided pieces have only the reflections that the set has", "[puzzles]") {
  const Board board = board_of("2x4");
  CHECK(count(Tiling(board, pieces_of("L 2\n###\n#\n"), true).problem()).value == 2);
  CHECK(count(Tiling(board, pieces_of("L 2\n###\n#\n"), false).problem()).value == 1);
  CHECK(classes(board, pieces_of("L 0:2\n###\n#\nJ 0:2\n###\n..#\n"), false) == 1);
  CHECK(classes(board, pieces_of("L 0:2\n###\n#\nJ any\n###\n..#\n"), false) == 2);
}

TEST_CASE("bad boards and pieces are refused", "[puzzles]") {
  CHECK(contains(error_of([] { board_of("100000x100000"); }), "1000000 cells"));
  CHECK(contains(error_of([] { board_of("##\n# #\n"); }), "in:2: ' #' is not part of a drawing"));
  CHECK(contains(error_of([] { pieces_of("A\n#\nB 2:1\n#\n"); }),
                 "in:3: '2:1' is not a number of copies"));
  CHECK(contains(error_of([] { pieces_of("A\nB\n#\n"); }), "in:1: piece 'A' has no cells"));
  CHECK(contains(area_mismatch(board_of("7x9"), pieces_of("pentominoes")).value(),
                 "60 cells and the board has 63"));
  CHECK(area_mismatch(board_of("15x15"), pieces_of("dominoes")));
}

TEST_CASE("a '#' before words starts a comment, and otherwise is a cell", "[puzzles]") {
  const Pieces pieces =
      pieces_of("# My set\nL 2 # the long one\n###\n# its foot\n#\n#comment\nI\n#\n");
  REQUIRE(pieces.size() == 2);
  CHECK(pieces[0].cells.size() == 4);
  CHECK(pieces[1].cells.size() == 1);
  CHECK(board_of("# A small board\n##\n#\n").cells.size() == 3);
}

TEST_CASE("a tiling is drawn with its names as text", "[puzzles]") {
  const Board board = board_of("##?\n.##\n");
  const Pieces pieces = pieces_of("<a&\"\x1b 2\n##\n");
  const Tiling tiling(board, pieces, true);
  const puzzles::Layout layout = tiling.layout(brute_force(tiling.problem()).at(0));
  CHECK(draw::to_text(layout, false) == "a a .\n  b b\na b = <a&\"\\x1b\n");
  CHECK(contains(draw::to_svg(layout).elements, " = &#60;a&#38;&#34;\\x1b</text>"));
}

}  // namespace dlx::test
