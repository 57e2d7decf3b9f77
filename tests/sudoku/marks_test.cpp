// Each kind of mark against a check in its own words, on all the completions of some givens.
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/draft.hpp>
#include <dlx/sudoku/generate.hpp>
#include <dlx/sudoku/plain_search.hpp>
#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/why.hpp>
#include <dlx/sudoku/writer.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace dlx::test::marks {
namespace {

namespace rules = sudoku::rules;
using sudoku::Grid;
using sudoku::Rule;
using sudoku::Shape;
using Numbers = std::vector<int>;

int total(std::span<const int> digits) { return std::accumulate(digits.begin(), digits.end(), 0); }

Numbers digits_on(const Grid& grid, const Numbers& cells) {
  Numbers digits;
  for (const int cell : cells) digits.push_back(grid.digit(cell));
  return digits;
}

int clue_of(const std::string& name, const Numbers& digits) {
  const auto size = static_cast<int>(digits.size());
  if (name == "x-sum") return total(std::span(digits).first(digits[0]));
  if (name == "sandwich") {
    const auto [from, to] =
        std::minmax({std::ranges::find(digits, 1), std::ranges::find(digits, size)});
    return std::accumulate(from + 1, to, 0);
  }
  int seen = 0;
  for (int i = 0; i < size; ++i)
    seen += digits[i] == std::ranges::max(std::span(digits).first(i + 1)) ? 1 : 0;
  return name == "skyscraper" ? seen : total(digits);
}

bool takes_turns(const Numbers& digits, const Numbers& classes) {
  for (std::size_t i = 0; i + 1 < digits.size(); ++i) {
    const auto three = std::span(digits).subspan(i, std::min<std::size_t>(3, digits.size() - i));
    std::set<int> met;
    for (const int digit : three) met.insert(classes[digit - 1]);
    if (met.size() < three.size()) return false;
  }
  return true;
}

bool line_holds(const Rule& rule, const Grid& grid) {
  const std::string& name = rule.name;
  const Numbers d = digits_on(grid, rule.cells);
  const std::size_t n = d.size();
  const int size = grid.shape().size();
  Numbers sorted = d;
  std::ranges::sort(sorted);
  const auto all_steps = [](const Numbers& digits, auto holds) {
    return std::ranges::adjacent_find(digits, std::not_fn(holds)) == digits.end();
  };
  if (name == "slow-thermometer") return d == sorted;
  if (name == "palindrome") return std::equal(d.begin(), d.end(), d.rbegin());
  if (name == "whispers")
    return all_steps(d, [&](int a, int b) { return std::abs(a - b) >= rule.value; });
  if (name == "renban") return all_steps(sorted, [](int a, int b) { return b == a + 1; });
  if (name == "nabner") return all_steps(sorted, [](int a, int b) { return b > a + 1; });
  if (name == "double-arrow") return n < 3 || 2 * (d.front() + d.back()) == total(d);
  if (name == "modular-line") return takes_turns(d, {1, 2, 0, 1, 2, 0, 1, 2, 0});
  if (name == "entropic-line")
    return takes_turns(d, size == 4   ? Numbers{0, 1, 1, 2}
                          : size == 6 ? Numbers{0, 0, 1, 1, 2, 2}
                                      : Numbers{0, 0, 0, 1, 1, 1, 2, 2, 2});
  if (name == "between-line")
    return std::all_of(d.begin() + 1, d.end() - 1,
                       [&](int digit) { return (digit - d.front()) * (d.back() - digit) > 0; });
  Numbers sums;
  for (std::size_t i = 0; i < n; ++i) {
    if (name == "zipper" || i == 0 || grid.region(rule.cells[i]) != grid.region(rule.cells[i - 1]))
      sums.push_back(0);
    sums.back() += d[i] + (name == "zipper" && 2 * i + 1 != n ? d[n - 1 - i] : 0);
  }
  return std::set(sums.begin(), sums.end()).size() == 1;
}

bool cell_holds(const Rule& rule, const Grid& grid, std::span<const Rule> all) {
  const Shape shape = grid.shape();
  const int cell = rule.cells[0];
  const int digit = grid.digit(cell);
  const auto place = [&](int at) {
    return shape.row(at) % shape.box_rows() * shape.box_columns() +
           shape.column(at) % shape.box_columns() + 1;
  };
  if (rule.name == "row-indexer")
    return grid.digit((digit - 1) * shape.size() + shape.column(cell)) == shape.row(cell) + 1;
  if (rule.name == "column-indexer")
    return grid.digit(shape.row(cell) * shape.size() + digit - 1) == shape.column(cell) + 1;
  for (int other = 0; other < shape.cells(); ++other) {
    if (rule.name == "box-indexer") {
      if (shape.box(other) == shape.box(cell) && place(other) == digit)
        return grid.digit(other) == place(cell);
      continue;
    }
    const bool is_beside = std::abs(shape.row(other) - shape.row(cell)) +
                               std::abs(shape.column(other) - shape.column(cell)) ==
                           1;
    const bool is_marked = std::ranges::any_of(
        all, [&](const Rule& r) { return r.name == rule.name && r.cells[0] == other; });
    if (is_beside && !is_marked && (grid.digit(other) < digit) == (rule.name == "minimum"))
      return false;
  }
  return true;
}

bool holds(const Rule& rule, const Grid& grid, std::span<const Rule> all) {
  const Numbers d = digits_on(grid, rule.cells);
  if (rule.name == "clone")
    return std::equal(d.begin(), d.end() - std::ssize(d) / 2, d.end() - std::ssize(d) / 2);
  if (rule.name == "cage")
    return std::set(d.begin(), d.end()).size() == d.size() && total(d) == rule.value;
  if (rule.name == "quadruple")
    return std::ranges::all_of(rule.more, [&](int digit) {
      return std::ranges::count(d, digit) >= std::ranges::count(rule.more, digit);
    });
  if (contains("little-killer sandwich x-sum skyscraper", rule.name))
    return clue_of(rule.name, d) == rule.value;
  return d.size() == 1 ? cell_holds(rule, grid, all) : line_holds(rule, grid);
}

constexpr int kinds = 22;

Rule random_mark(int kind, const Grid& full, Random& random) {
  const int size = full.shape().size();
  const auto below = [&](int end) { return static_cast<int>(random.below(end)); };
  const auto is_inside = [&](int row, int column) {
    return std::min(row, column) >= 0 && std::max(row, column) < size;
  };
  Numbers line{below(size * size)};
  for (int tries = 0, length = 2 + below(size == 4 ? 3 : 5);
       std::ssize(line) < length && tries < 99; ++tries) {
    const int row = line.back() / size + below(3) - 1;
    const int column = line.back() % size + below(3) - 1;
    if (is_inside(row, column) && std::ranges::count(line, row * size + column) == 0)
      line.push_back(row * size + column);
  }
  const int cell = line[0];
  if (kind >= 18) {
    const int side = below(4);
    const std::pair step =
        kind == 18 ? std::pair(2 * (side / 2) - 1, 2 * (side % 2) - 1)
                   : std::pair(side < 2 ? 2 * side - 1 : 0, side < 2 ? 0 : 2 * side - 5);
    int row = cell / size;
    int column = cell % size;
    for (; is_inside(row - step.first, column - step.second); column -= step.second)
      row -= step.first;
    for (line.clear(); is_inside(row, column); row += step.first, column += step.second)
      line.push_back(row * size + column);
    const auto clue = [&](const char* name) { return clue_of(name, digits_on(full, line)); };
    return kind == 18   ? rules::little_killer(line, clue("little-killer"), step)
           : kind == 19 ? rules::sandwich(line, clue("sandwich"))
           : kind == 20 ? rules::x_sum(line, clue("x-sum"))
                        : rules::skyscraper(line, clue("skyscraper"));
  }
  const int corner = below(size - 1) * size + below(size - 1);
  const Numbers square{corner, corner + 1, corner + size, corner + size + 1};
  Numbers some = digits_on(full, square);
  random.shuffle(some);
  some.resize(1 + below(4));
  const std::array<Rule, 18> all{
      rules::slow_thermometer(line),
      rules::palindrome(line),
      rules::whispers(line, 1 + below(size / 2 + 1)),
      rules::renban(line),
      rules::nabner({line[0], line[1]}),
      rules::double_arrow(line),
      rules::modular_line(line),
      rules::entropic_line(line),
      rules::between_line(line),
      rules::zipper(line),
      rules::region_sum_line(line),
      rules::minimum(cell),
      rules::maximum(cell),
      rules::clone({line[0], line[1]}, {square[0], square[1]}),
      rules::quadruple(square, some),
      std::array{rules::row_indexer, rules::column_indexer}[below(2)](cell),
      rules::box_indexer(cell),
      rules::cage(square, total(digits_on(full, square)))};
  return all.at(kind);
}

struct Draft {
  Draft(std::uint64_t seed, int size) : random(seed), puzzle(Shape::of_size(size)) {
    const Shape shape = puzzle.shape();
    full = sudoku::generate({}, {.seed = seed, .shape = shape, .clues = shape.cells()}).value[0];
    for (int cell = 0; cell < shape.cells() && size > 4; ++cell) {
      if (cell % 5 < 2 && (size == 9 || cell < 22) && random.below(12) != 0)
        puzzle.set_digit(cell, full.digit(cell));
    }
    Grid grid(shape);
    for_each_completion(puzzle, sudoku::CellOrder::fewest_candidates, [&](auto digits) {
      for (int cell = 0; cell < shape.cells(); ++cell) grid.set_digit(cell, digits[cell]);
      completions.push_back(grid);
      return true;
    });
  }

  /// One that the full grid keeps, if that comes up soon.
  void add(int kind, int tries = 200) {
    Rule rule = random_mark(kind, full, random);
    while (--tries > 0 && !holds(rule, full, {})) rule = random_mark(kind, full, random);
    puzzle.add_rule(rule);
  }

  /// `shown` are the marks that are drawn, whether or not they are asked for.
  [[nodiscard]] std::set<std::string> solutions(std::span<const Rule> asked,
                                                std::span<const Rule> shown) const {
    std::set<std::string> lines;
    for (const Grid& grid : completions) {
      if (std::ranges::all_of(asked, [&](const Rule& rule) { return holds(rule, grid, shown); }))
        lines.insert(to_line(grid));
    }
    return lines;
  }
  [[nodiscard]] std::set<std::string> solutions() const {
    return solutions(puzzle.rules(), puzzle.rules());
  }

  Random random;
  Grid puzzle;
  Grid full;
  std::vector<Grid> completions;
};

std::set<std::string> listed(const Grid& puzzle, const Settings& settings,
                             std::set<std::string>& engines) {
  std::set<std::string> lines;
  const auto result = for_each_solution(
      puzzle, [&](const Grid& grid) { return lines.insert(to_line(grid)).second; }, settings);
  REQUIRE(result.status == Status::complete);
  engines.emplace(result.statistics.engine);
  return lines;
}

}  // namespace

TEST_CASE("each kind of mark leaves the grids that its words allow", "[sudoku]") {
  for (int kind = 0; kind < kinds; ++kind) {
    std::set<std::string> engines;
    std::set<std::string> others;
    int telling = 0;
    for (int round = 0; round < 12; ++round) {
      Draft draft(100 * kind + round, round < 7 ? 4 : round < 11 ? 6 : 9);
      draft.add(kind);
      for (int more = round % 3; more > 0; --more)
        draft.add(more == 1 ? kind : (kind + 5 * round) % kinds);
      const Grid& puzzle = draft.puzzle;
      INFO(to_fpuzzles(puzzle));
      const std::set<std::string> expected = draft.solutions();
      telling += !expected.empty() && expected.size() < draft.completions.size() ? 1 : 0;
      REQUIRE(count(puzzle).value == expected.size());
      REQUIRE(listed(puzzle, {}, engines) == expected);
      REQUIRE(listed(puzzle, {.without = {"digits"}}, others) == expected);
      const std::string text = round % 2 == 0 ? to_fpuzzles(puzzle) : to_link(puzzle);
      REQUIRE(listed(grid_of(text), {}, engines) == expected);
      REQUIRE(grid_of(text).rules().size() == puzzle.rules().size());
      if (expected.empty()) continue;
      scoring::Score top = 0;
      for (const std::string& line : expected)
        top = std::max(top, scoring::score(grid_of(line), scoring::ring_weights(puzzle.shape())));
      for (const auto method : {scoring::Method::automatic, scoring::Method::bound})
        REQUIRE(scoring::Scorer({.method = method}, puzzle.shape())
                    .best(puzzle)
                    .value.best.at(0)
                    .score == top);
      Grid unique = puzzle;
      const Grid solution = grid_of(*expected.begin());
      for (int cell = 0; count(unique, {}, {.limit = 2}).value != 1; ++cell)
        unique.set_digit(cell, solution.digit(cell));
      REQUIRE(are_sound(rate(unique, {}, {.lists_steps = true}).value.steps, unique, solution));
    }
    INFO("kind " << kind);
    CHECK(telling >= 2);
    CHECK(engines.contains("digits"));
    CHECK(!others.contains("digits"));
  }
}

TEST_CASE("spare marks and marks at fault are those that brute force finds", "[sudoku]") {
  std::map<std::string, int> seen;
  for (std::uint64_t seed = 0; seed < 66; ++seed) {
    Draft draft(seed, 4);
    for (std::uint64_t i = 0; i < 3 + seed % 4; ++i)
      draft.add(static_cast<int>((seed + 7 * i) % kinds), seed % 3 == 0 ? 1 : 200);
    const Grid& puzzle = draft.puzzle;
    INFO(to_fpuzzles(puzzle));
    const std::set<std::string> expected = draft.solutions();
    if (expected.empty()) {
      std::vector<Rule> at_fault;
      const sudoku::Conflict conflict = sudoku::why(puzzle).value.conflict.value();
      for (const std::size_t place : conflict.marks) at_fault.push_back(puzzle.rules()[place]);
      REQUIRE(draft.solutions(at_fault, puzzle.rules()).empty());
      for (std::size_t i = 0; i < at_fault.size(); ++i) {
        std::rotate(at_fault.begin(), at_fault.begin() + 1, at_fault.end());
        REQUIRE(!draft.solutions(std::span(at_fault).subspan(1), puzzle.rules()).empty());
      }
      ++seen[at_fault.size() > 1 ? "clash" : "alone"];
      continue;
    }
    const std::vector<std::size_t> spare = spare_marks(puzzle).value.value();
    for (std::size_t place = 0; place < puzzle.rules().size(); ++place) {
      Grid rest = puzzle;
      rest.remove_rule(place);
      const std::set<std::string> left = draft.solutions(rest.rules(), rest.rules());
      const bool is_spare = !left.empty() && std::ranges::includes(expected, left);
      REQUIRE(std::ranges::count(spare, place) == (is_spare ? 1 : 0));
      ++seen[is_spare ? "spare" : "needed"];
    }
  }
  CHECK(seen.size() == 4);
}

TEST_CASE("long sums that cross each other hold together", "[sudoku]") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Draft draft(seed, seed % 3 == 0 ? 9 : 6);
    Numbers cells(draft.full.shape().cells());
    std::iota(cells.begin(), cells.end(), 0);
    for (int sum = 0; sum < 3; ++sum) {
      if (sum < 2) draft.random.shuffle(cells);
      const Numbers some(cells.begin(), cells.begin() + 20 + 3 * sum);
      draft.puzzle.add_rule(rules::little_killer(some, total(digits_on(draft.full, some)), {1, 1}));
    }
    std::set<std::string> engines;
    REQUIRE(listed(draft.puzzle, {}, engines) == draft.solutions());
    CHECK(engines == std::set<std::string>{"digits"});
  }
}

TEST_CASE("lines may be loops, and disjoint groups follow the boxes", "[sudoku]") {
  const auto count_with = [](const Rule& rule) {
    Grid grid(Shape::of_size(4));
    grid.add_rule(rule);
    return count(grid).value;
  };
  CHECK(count_with(rules::renban({0, 1, 5, 0})) == count_with(rules::renban({0, 1, 5})));
  CHECK(count_with(rules::region_sum_line({1, 2, 6, 5, 1})) ==
        count_with(rules::region_sum_line({5, 1, 2, 6})));
  CHECK(count_with(rules::modular_line({0, 1, 5, 4, 0})) == 0);
  CHECK(count_with(rules::disjoint_groups()) == 168);
}

TEST_CASE("the engines take over a long count, and an automaton has a limit", "[sudoku]") {
  Grid grid(Shape::of_size(6));
  grid.add_rule(rules::white_dot(0, 1));
  const auto counted = count(grid);
  CHECK(counted.value == 28'200'960 / 3);
  CHECK(counted.statistics.engine != "digits");
  Grid large;
  large.add_rule({"digits as a number", [](sudoku::Encoder& encoder) {
                    encoder.require_automaton(
                        Numbers{0, 1, 2, 3, 4, 5, 6}, 0,
                        [](int state, int digit) { return 10 * state + digit; },
                        [](int state) { return state > 0; });
                  }});
  CHECK(contains(error_of([&] { (void)count(large); }), "more than 60000 states"));
  CHECK(contains(error_of([&] { (void)to_fpuzzles(large); }), "cannot hold the rule"));
}

}  // namespace dlx::test::marks
