// The game IDs of Simon Tatham's Solo: "3x3k:GIVENS,WALLS,SUMS". A jigsaw has the walls of its
// regions after the givens, and a killer those of its cages and then their sums.
#include "read/variants.hpp"

#include <dlx/fields.hpp>
#include <dlx/sudoku/rules.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace dlx::sudoku::detail {
namespace {

struct Game {
  Shape shape;
  bool is_jigsaw = false;
  bool is_killer = false;
  bool has_diagonals = false;
};

int take_number(std::string_view& text) {
  constexpr long long most = 10'000;
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return static_cast<int>(std::min(parse_integer(digits).value_or(most), most));
}

Game read_game(std::string_view text) {
  const int first = take_number(text);
  const bool has_boxes = text.size() > 1 && text[0] == 'x' && is_digit(text[1]);
  if (has_boxes) text.remove_prefix(1);
  const int second = has_boxes ? take_number(text) : 1;
  Game game;
  // The other letters, of symmetry and difficulty, say only how the puzzle was made.
  for (; !text.empty(); text.remove_prefix(1)) {
    const char letter = text.front();
    game.is_jigsaw |= letter == 'j';
    game.is_killer |= letter == 'k';
    game.has_diagonals |= letter == 'x';
    if ((letter == 'd' && text.size() > 1) || text.starts_with("md")) {
      text.remove_prefix(1);
    } else if (std::string_view("jkxrma0123456789").find(letter) == std::string_view::npos) {
      throw Error(quote(text.substr(0, 1)) + " in this game ID is a rule that dlx does not know");
    }
  }
  game.shape = game.is_jigsaw ? Shape::of_size(first * second) : Shape(first, second);
  return game;
}

/// A number for each cell. A letter stands for as many zeros as its place in the alphabet.
std::vector<int> read_numbers(std::string_view text, Shape shape) {
  std::vector<int> numbers;
  while (!text.empty() && std::ssize(numbers) <= shape.cells()) {
    const char next = text.front();
    if (is_digit(next)) {
      numbers.push_back(take_number(text));
      continue;
    }
    if (next != '_' && (next < 'a' || next > 'z'))
      throw Error(quote(text.substr(0, 1)) + " has no place in a game ID's grid");
    if (next != '_') numbers.resize(numbers.size() + next - 'a' + 1);
    text.remove_prefix(1);
  }
  if (std::ssize(numbers) != shape.cells())
    throw Error(fmt::format("a grid of this game ID does not have {} cells", shape.cells()));
  return numbers;
}

/// For each cell, the first cell that no wall parts it from.
std::vector<int> read_walls(std::string_view text, Shape shape,
                            std::size_t long_run = longest_solo_run) {
  const std::vector<std::pair<int, int>> sides = sides_in_solo_order(shape);
  std::vector<int> firsts(shape.cells());
  std::iota(firsts.begin(), firsts.end(), 0);
  std::size_t next = 0;
  bool is_sound = true;
  for (const char run : text) {
    const std::size_t open = solo_runs.find(run);
    const std::size_t end = next + std::min(open, long_run);
    is_sound = is_sound && open != std::string_view::npos && end <= sides.size();
    for (; is_sound && next < end; ++next) {
      const auto [kept, joined] =
          std::minmax({firsts[sides[next].first], firsts[sides[next].second]});
      std::ranges::replace(firsts, joined, kept);
    }
    next += run == solo_runs.back() ? 0 : 1;
  }
  if (is_sound && next == sides.size() + 1) return firsts;
  if (long_run == longest_solo_run) return read_walls(text, shape, long_run - 1);
  throw Error("the walls of this game ID do not fit its grid; copy all of it");
}

void add_cages(Grid& grid, const std::vector<int>& firsts, const std::vector<int>& sums) {
  std::map<int, std::vector<int>> cages;
  for (int cell = 0; cell < std::ssize(firsts); ++cell) cages[firsts[cell]].push_back(cell);
  for (auto& [first, cells] : cages) {
    std::optional<int> sum;
    for (const int cell : cells) {
      if (sums[cell] != 0 && sum)
        throw Error("the cage at " + grid.shape().cell_name(first) + " has two sums; give one");
      if (sums[cell] != 0) sum = sums[cell];
    }
    grid.add_rule(rules::cage(std::move(cells), sum));
  }
}

}  // namespace

std::vector<std::pair<int, int>> sides_in_solo_order(Shape shape) {
  std::vector<std::pair<int, int>> sides;
  const int size = shape.size();
  for (const auto& [along, across] : {std::pair(1, size), std::pair(size, 1)}) {
    for (int line = 0; line < size; ++line) {
      for (int i = 1; i < size; ++i)
        sides.emplace_back(line * across + (i - 1) * along, line * across + i * along);
    }
  }
  return sides;
}

Grid read_game_id(std::string_view text, std::optional<Shape> shape) {
  const std::size_t colon = text.find_first_of(":#");
  if (text[colon] == '#')
    throw Error("this is the seed of a Solo game, which only Solo can unfold; give its game ID");
  const Game game = read_game(text.substr(0, colon));
  const std::vector<std::string> parts = split_fields(text.substr(colon + 1), ",");
  const std::size_t wanted = 1 + (game.is_jigsaw ? 1 : 0) + (game.is_killer ? 2 : 0);
  if (parts.size() != wanted) {
    throw Error(
        fmt::format("this game ID has {} parts, not {}; copy all of it", parts.size(), wanted));
  }
  Grid grid(shape ? shape_for(game.shape.size(), shape) : game.shape);
  const std::vector<int> givens = read_numbers(parts.front(), game.shape);
  for (int cell = 0; cell < game.shape.cells(); ++cell) set_given(grid, cell, givens[cell]);
  if (game.is_jigsaw) set_jigsaw(grid, read_walls(parts[1], game.shape));
  if (game.has_diagonals) add_rules(grid, "diagonal");
  if (game.is_killer) {
    add_cages(grid, read_walls(parts[wanted - 2], game.shape),
              read_numbers(parts.back(), game.shape));
  }
  return grid;
}

}  // namespace dlx::sudoku::detail
