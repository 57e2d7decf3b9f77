#include "support/calls.hpp"

#include <dlx/puzzles/tiling.hpp>
#include "draw/tiling_picture.hpp"

#include <dlx/count.hpp>

#include <map>
#include <sstream>

namespace dlx::test {
namespace {

puzzles::Tiling tiling_of(const std::string& board, const std::string& set) {
  const auto pieces = puzzles::named_pieces(set).value();
  std::istringstream drawing(board);
  const auto box = box_board(board, pieces.front().lattice);
  return {box ? *box : read_board(drawing, "board", pieces), pieces};
}

BigCount classes_of(const puzzles::Tiling& tiling) {
  return puzzles::count_classes(tiling.problem(), tiling.symmetries(), {}).value;
}

}  // namespace

TEST_CASE("each set has all its shapes, and reads back from its drawing", "[puzzles]") {
  // The numbers of free and of fixed shapes, as in the OEIS.
  const std::map<std::string, std::pair<std::size_t, std::size_t>> sets{
      {"trominoes", {2, 6}},   {"hexominoes", {35, 216}}, {"one-sided-pentominoes", {18, 63}},
      {"tetracubes", {8, 86}}, {"pentacubes", {29, 534}}, {"hexiamonds", {12, 94}},
      {"tetrahexes", {7, 44}}};
  for (const auto& [name, sizes] : sets) {
    INFO(name);
    const auto pieces = puzzles::named_pieces(name).value();
    std::size_t fixed = 0;
    for (const puzzles::Piece& piece : pieces) {
      std::istringstream text(draw::to_text(piece));
      REQUIRE(read_pieces(text, "piece", piece.lattice).at(0).cells == piece.cells);
      for (const puzzles::Cells& shape : orientations(piece))
        fixed += name.ends_with("minoes") && bounds(shape).second.layer > 1 ? 0 : 1;
    }
    CHECK((std::pair(pieces.size(), fixed) == sizes));
  }
}

TEST_CASE("the new sets have their published counts", "[slow]") {
  CHECK(classes_of(tiling_of("6x6", "hexiamonds")) == 156);
  CHECK(classes_of(tiling_of("4x9", "hexiamonds")) == 74);
  CHECK(classes_of(tiling_of("4x7", "tetrahexes")) == 9);
  CHECK(classes_of(tiling_of("3x30", "one-sided-pentominoes")) == 46);
  CHECK(classes_of(tiling_of("2x2x8", "tetracubes")) * 2 == 224);
}

TEST_CASE("a hexagon of triangles has twelve symmetries, and six face up", "[puzzles]") {
  std::istringstream lozenge("A any\n##\n");
  std::istringstream trapezoids("A any\n###\nB any\n####\n");
  const std::string hexagon = " #####\n#######\n#######\n #####\n";
  auto pieces = read_pieces(lozenge, "", puzzles::Lattice::triangular);
  std::istringstream drawing(hexagon);
  const puzzles::Board board = read_board(drawing, "", pieces);
  const puzzles::Tiling tiling(board, pieces);
  CHECK(count(tiling.problem()).value == 20);  // MacMahon's plane partitions in a 2x2x2 box.
  CHECK(tiling.symmetries().size() == 11);
  pieces = read_pieces(trapezoids, "", puzzles::Lattice::triangular);
  CHECK(puzzles::Tiling(board, pieces, false).symmetries().size() == 5);
}

TEST_CASE("letters hold their pieces in place", "[puzzles]") {
  const std::string set = "pentominoes:ILPTV";
  const puzzles::Tiling any = tiling_of("5x5", set);
  std::size_t with_bar_on_top = 0;
  for (const Cover& cover : all_covers(any.problem()))
    with_bar_on_top += draw::to_text(any.layout(cover), false).starts_with("I I I I I") ? 1 : 0;
  const puzzles::Tiling placed = tiling_of("# a title\nIIIII\n#####\n#####\n#####\n#####\n", set);
  CHECK(with_bar_on_top > 0);
  CHECK(count(placed.problem()).value == with_bar_on_top);
  CHECK(placed.symmetries().size() == 1);
  CHECK(tiling_of("##III\n##LL#\n###L#\n", "trominoes").board().cells.size() == 15);
}

TEST_CASE("subsets have the counts of their own tilings", "[puzzles]") {
  for (const auto& [set, size] :
       {std::pair("pentominoes", 4), std::pair("one-sided-pentominoes", 3)}) {
    const auto pieces = puzzles::named_pieces(set).value();
    const std::string board = std::to_string(size) + "x5";
    const auto of = [&, size = size](bool up_to_symmetry) {
      return count_subsets(puzzles::box_board(board).value(), pieces, {},
                           {static_cast<std::size_t>(size), up_to_symmetry})
          .value;
    };
    const auto all = of(false);
    const auto classes = of(true);
    REQUIRE((all.size() == classes.size() && all.size() > 10));
    for (std::size_t i = 0; i < all.size(); ++i) {
      std::string name = std::string(set) + ':';
      for (const std::size_t piece : all[i].pieces) name += pieces[piece].name;
      INFO(name);
      const puzzles::Tiling tiling = tiling_of(board, name);
      CHECK(count(tiling.problem()).value == all[i].tilings);
      CHECK(classes_of(tiling) == classes[i].tilings);
    }
  }
}

TEST_CASE("tile keeps the names of its pieces", "[program]") {
  const std::string pieces = "hook 2\n##\n#.\nD\n##\n";
  check_calls({
      {"dlx tile --board 2x4 --pieces - --all --svg t.svg | grep = | sort -u; grep -c '= hook' "
       "t.svg",
       pieces, "h H = hook\n6\n"},
      {"dlx tile --board 1x2 --pieces dominoes --json", "",
       R"({"status":"complete","cover":[0],"lines":["D D"],"pieces":["D"],"cells":[["r1c1","r1c2"]]})"
       "\n"},
      {"dlx tile --pieces trominoes:II+pentominoes:I", "", "I 2\n###\n\ni\n#####\n"},
      {"dlx tile --board 5x5 --pieces pentominoes:FQ", "", "", 2, "no piece 'Q'"},
      {"dlx tile --board 5x5 --pieces soma+hexiamonds", "", "", 2, "different shapes"},
      {"dlx tile --board - --pieces trominoes", "#LL\n###\n", "", 2, "'L' at r1c2"},
      {"dlx tile --board - --pieces trominoes", "#LLq\n###\n", "", 2,
       ":1: 'q' is not part of a drawing"},
      {"dlx tile --board - --pieces tetrahexes", "####\n", "", 2, ":1: hexagons need a space"},
      {"dlx tile --board 4x4 --pieces tetrominoes --copies any --count --no-memo", "", "117\n"},
      {"dlx queens 8 --count --limit 5 --up-to-symmetry", "", "at least 5\n"},
      {"dlx graph match --limit 1", "a b\n", "a b\n"},
  });
}

}  // namespace dlx::test
