// Every rule against a check of its own, on all the Latin squares that fit some givens.
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/draft.hpp>
#include <dlx/sudoku/generate.hpp>
#include <dlx/sudoku/plain_search.hpp>
#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/solve.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace dlx::test {
namespace {

namespace rules = sudoku::rules;
using sudoku::Grid;
using sudoku::Shape;

using Places = std::vector<int>;
using Verdict = std::function<bool(const Grid&)>;

bool all_differ(const Grid& grid, const Places& cells) {
  std::set<int> digits;
  return std::ranges::all_of(cells,
                             [&](int cell) { return digits.insert(grid.digit(cell)).second; });
}

int sum_of(const Grid& grid, const Places& cells) {
  int sum = 0;
  for (const int cell : cells) sum += grid.digit(cell);
  return sum;
}

/// Of any two cells that are this far apart, by the square of the distance.
Verdict apart(int square, bool (*allows)(int, int)) {
  return [=](const Grid& grid) {
    const Shape shape = grid.shape();
    for (int a = 0; a < shape.cells(); ++a) {
      for (int b = 0; b < a; ++b) {
        const int down = shape.row(a) - shape.row(b);
        const int across = shape.column(a) - shape.column(b);
        if (down * down + across * across == square && !allows(grid.digit(a), grid.digit(b)))
          return false;
      }
    }
    return true;
  };
}

/// A user's rule, from items and options: two cells hold the same digit.
sudoku::Rule clone(int first, int second) {
  return {"Clone!", [=](sudoku::Encoder& encoder) {
            Problem& extension = encoder.extension();
            const ItemId item =
                extension.add_secondary("clone" + std::to_string(extension.item_count()));
            for (int digit = 1; digit <= encoder.shape().size(); ++digit) {
              for (const int cell : {first, second})
                encoder.hold(cell, digit, extension.colored(item, std::to_string(digit)));
            }
          }};
}

/// A random variant, most of whose rules a given full grid keeps.
class Variant {
 public:
  Variant(const Grid& full, Random& random) : puzzle(full.shape()), full_(full), random_(random) {}

  void add(sudoku::Rule rule, Verdict check) {
    if (!check(full_) && random_.below(8) != 0) return;
    puzzle.add_rule(std::move(rule));
    checks_.push_back(std::move(check));
  }

  void add_whole_grid_rule() {
    const int size = full_.shape().size();
    Places falling;
    for (int i = 0; i < size; ++i) falling.push_back(i * (size + 1));
    const auto differ = [](int a, int b) { return a != b; };
    switch (random_.below(5)) {
      case 0:
        return add(rules::falling_diagonal(),
                   [=](const Grid& g) { return all_differ(g, falling); });
      case 1:
        return add(rules::anti_knight(), apart(5, differ));
      case 2:
        return add(rules::anti_king(), apart(2, differ));
      case 3:
        return add(rules::non_consecutive(),
                   apart(1, [](int a, int b) { return std::abs(a - b) != 1; }));
      default:
        if (size == 4)
          add(rules::windoku(), [](const Grid& g) { return all_differ(g, {5, 6, 9, 10}); });
    }
  }

  void add_marked_rule() {
    Places cells = some_cells(2 + random_.below(4));
    const int a = cells[0];
    const int b = cells[1];
    const int gap = std::abs(full_.digit(a) - full_.digit(b));
    const int sum = full_.digit(a) + full_.digit(b);
    const Places shaft(cells.begin() + 1, cells.end());
    const Places rest(cells.begin() + 2, cells.end());
    switch (random_.below(9)) {
      case 0:
        cells.resize(2 + cells.size() % 2);
        std::ranges::sort(cells, {}, [&](int cell) { return full_.digit(cell); });
        return add(rules::thermometer(cells), [=](const Grid& g) {
          return all_differ(g, cells) &&
                 std::ranges::is_sorted(cells, {}, [&](int c) { return g.digit(c); });
        });
      case 1:
        return add(rules::arrow({a}, shaft),
                   [=](const Grid& g) { return g.digit(a) == sum_of(g, shaft); });
      case 2:
        if (rest.empty()) return;
        return add(rules::arrow({a, b}, rest),
                   [=](const Grid& g) { return 10 * g.digit(a) + g.digit(b) == sum_of(g, rest); });
      case 3:
        add(rules::odd(a), [=](const Grid& g) { return g.digit(a) % 2 == 1; });
        return add(rules::even(b), [=](const Grid& g) { return g.digit(b) % 2 == 0; });
      case 4:
        return add(rules::white_dot(a, b, gap),
                   [=](const Grid& g) { return std::abs(g.digit(a) - g.digit(b)) == gap; });
      case 5:
        return add(rules::black_dot(a, b), [=](const Grid& g) {
          return g.digit(a) == 2 * g.digit(b) || g.digit(b) == 2 * g.digit(a);
        });
      case 6:
        return add(rules::xv(a, b, sum),
                   [=](const Grid& g) { return g.digit(a) + g.digit(b) == sum; });
      case 7:
        cells.resize(std::min<std::size_t>(cells.size(), 4));
        return add(rules::extra_region(cells), [=](const Grid& g) { return all_differ(g, cells); });
      default:
        return add(clone(a, b), [=](const Grid& g) { return g.digit(a) == g.digit(b); });
    }
  }

  /// Runs along the rows, so that they leave innies and outies.
  void add_cages() {
    for (int cell = 0, cells = full_.shape().cells(); cell < cells;) {
      Places cage;
      for (auto left = 1 + random_.below(4); left > 0 && cell < cells; --left)
        cage.push_back(cell++);
      const int sum = sum_of(full_, cage) + (random_.below(60) == 0 ? 1 : 0);
      if (random_.below(8) != 0)
        add(rules::cage(cage, sum),
            [=](const Grid& g) { return all_differ(g, cage) && sum_of(g, cage) == sum; });
    }
  }

  /// Places with equal digits trade boxes, which the full grid survives.
  void add_regions() {
    const Shape shape = full_.shape();
    Places regions(shape.cells());
    for (int cell = 0; cell < shape.cells(); ++cell) regions[cell] = shape.box(cell);
    for (int i = 0; i < shape.cells(); ++i) {
      const Places two = some_cells(2);
      if (full_.digit(two[0]) == full_.digit(two[1])) std::swap(regions[two[0]], regions[two[1]]);
    }
    if (random_.below(3) == 0) regions[some_cells(1)[0]] = sudoku::no_region;
    puzzle.set_regions(regions);
  }

  /// Without a search that knows of boxes or rules.
  [[nodiscard]] std::set<std::string> solutions_of(const Grid& givens) const {
    const int size = givens.shape().size();
    std::vector<Places> regions(size);
    Grid latin(Shape(1, size));
    for (int cell = 0; cell < size * size; ++cell) {
      latin.set_candidates(cell, givens.candidates(cell));
      if (puzzle.region(cell) != sudoku::no_region) regions[puzzle.region(cell)].push_back(cell);
    }
    std::set<std::string> lines;
    for_each_completion(latin, sudoku::CellOrder::fewest_candidates, [&](auto digits) {
      for (int cell = 0; cell < size * size; ++cell) latin.set_digit(cell, digits[cell]);
      if (std::ranges::all_of(regions,
                              [&](const Places& cells) { return all_differ(latin, cells); }) &&
          std::ranges::all_of(checks_, [&](const Verdict& check) { return check(latin); }))
        lines.insert(to_line(latin));
      return true;
    });
    return lines;
  }

  Places some_cells(std::uint64_t count) {
    Places cells(full_.shape().cells());
    std::iota(cells.begin(), cells.end(), 0);
    random_.shuffle(cells);
    cells.resize(static_cast<std::size_t>(count));
    return cells;
  }

  Grid puzzle;

 private:
  Grid full_;
  Random& random_;
  std::vector<Verdict> checks_;
};

void check_searches(const Grid& puzzle, const std::set<std::string>& expected) {
  REQUIRE(count(puzzle).value == expected.size());
  REQUIRE(count(puzzle, {}, {.limit = 2}).value == std::min<std::size_t>(expected.size(), 2));
  const auto solution = solve(puzzle).value;
  REQUIRE((solution ? expected.contains(to_line(*solution)) : expected.empty()));
  std::set<std::string> listed;
  const auto list = [&](const Grid& grid) { return listed.insert(to_line(grid)).second; };
  REQUIRE(for_each_solution(puzzle, list).status == Status::complete);
  REQUIRE(listed == expected);
  std::optional<scoring::Score> top;
  for (const std::string& line : expected) {
    const scoring::Score score =
        scoring::score(grid_of(line), scoring::ring_weights(puzzle.shape()));
    top = std::max(top.value_or(score), score);
  }
  const auto best = scoring::Scorer({}, puzzle.shape()).best(puzzle).value.best;
  REQUIRE((best.empty() ? std::nullopt : std::optional(best.front().score)) == top);
}

void check_draft(const Variant& variant, const std::set<std::string>& expected) {
  const Grid& puzzle = variant.puzzle;
  const auto candidates = true_candidates(puzzle).value;
  const auto spare = spare_givens(puzzle).value;
  REQUIRE((candidates.has_value() == !expected.empty() && spare.has_value() == !expected.empty()));
  for (int cell = 0; candidates && spare && cell < puzzle.shape().cells(); ++cell) {
    sudoku::Digits digits = 0;
    for (const std::string& line : expected) digits |= sudoku::only(line[cell] - '0');
    REQUIRE(candidates->candidates(cell) == digits);
    if (puzzle.digit(cell) == 0 || cell % 4 != 0) continue;
    Grid without = puzzle;
    without.set_digit(cell, 0);
    REQUIRE(std::ranges::count(*spare, cell, &sudoku::Candidate::cell) ==
            (variant.solutions_of(without) == expected ? 1 : 0));
  }
  const sudoku::Rating rating = rate(puzzle, {}, {.lists_steps = true}).value;
  REQUIRE(std::cmp_equal(rating.solutions, std::min<std::size_t>(expected.size(), 2)));
  if (expected.size() == 1) REQUIRE(are_sound(rating.steps, puzzle, grid_of(*expected.begin())));
}

}  // namespace

TEST_CASE("variants have the solutions that their rules allow", "[sudoku]") {
  std::set<std::string> seen;
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    INFO("seed " << seed);
    Random random(seed);
    const Shape shape = Shape::of_size(seed % 3 == 0 ? 6 : 4);
    const Grid full =
        sudoku::generate({}, {.seed = seed, .shape = shape, .clues = shape.cells()}).value[0];
    Variant variant(full, random);
    if (seed % 4 == 0) variant.add_regions();
    if (seed % 5 < 2) variant.add_cages();
    if (seed % 2 == 0) variant.add_whole_grid_rule();
    for (auto marks = random.below(8); marks > 0; --marks) variant.add_marked_rule();
    for (const int cell : variant.some_cells(random.below(4) + (shape.size() == 6 ? 12 : 0)))
      variant.puzzle.set_digit(cell, full.digit(cell));
    const std::set<std::string> expected = variant.solutions_of(variant.puzzle);
    check_searches(variant.puzzle, expected);
    check_draft(variant, expected);
    for (const sudoku::Rule& rule : variant.puzzle.rules()) seen.insert(rule.name);
    if (contains(to_text(encode(variant.puzzle)), "implied")) seen.insert("implied");
    seen.insert(std::to_string(std::min<std::size_t>(expected.size(), 2)));
  }
  CHECK(seen.size() == 19);
}

TEST_CASE("a long sum holds in a large grid", "[sudoku]") {
  const Shape shape = Shape::of_size(20);
  Grid puzzle(shape);
  for (int cell = 0; cell < shape.cells(); ++cell)
    puzzle.set_digit(cell,
                     (5 * shape.row(cell) + shape.row(cell) / 4 + shape.column(cell)) % 20 + 1);
  // Its digits 1 and 6 may trade places, and the cage has a 6 and no 1.
  const Places cage{2, 3, 5, 7, 9, 11, 13, 15, 17, 19};
  const int sum = sum_of(puzzle, cage);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (puzzle.digit(cell) == 1 || puzzle.digit(cell) == 6) puzzle.set_digit(cell, 0);
  }
  const BigCount all = count(puzzle).value;
  for (const int total : {sum, sum - 5, sum + 1}) {
    Grid killer = puzzle;
    killer.add_rule(rules::cage(cage, total));
    REQUIRE(encode(killer).has_weights());
    CHECK(count(killer).value * 2 == (total > sum ? 0 : all));
  }
}

TEST_CASE("a rule that does not suit its grid is refused", "[sudoku]") {
  Grid grid(Shape::of_size(6));
  CHECK(contains(error_of([&] { grid.add_rule(rules::windoku()); }), "square boxes"));
  CHECK(contains(error_of([&] { grid.add_rule(rules::odd(36)); }), "outside the grid"));
  CHECK(contains(error_of([&] { grid.add_rule(rules::cage({1, 1}, 3)); }), "r1c2 twice"));
  CHECK(contains(error_of([&] { grid.set_regions(Places(36)); }), "do not suit"));
  REQUIRE(grid.is_plain());
  const Grid plain = grid;
  grid.add_rule(rules::anti_king());
  CHECK(plain.is_plain());
  CHECK(contains(error_of([&] { (void)sudoku::Model(grid.shape()).settings_for(grid, {}); }),
                 "rules"));
  CHECK(contains(error_of([&] { for_each_completion(grid, {}, {}); }), "variant"));
}

}  // namespace dlx::test
