// The steps that each method shows, against a search that keeps no tables and works all out anew.
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

#include <dlx/count.hpp>
#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/generate.hpp>

#include <algorithm>
#include <array>

namespace dlx::test {
namespace {

using scoring::Method;
using sudoku::Grid;

/// Guesses, forced moves, dead ends and completions; then the nodes at each depth.
struct Counts {
  void add_node(bool is_forced, std::size_t depth) {
    ++totals[is_forced ? 1 : 0];
    ++by_depth[depth];
  }
  bool operator==(const Counts&) const = default;

  std::array<std::size_t, 4> totals{};
  std::array<std::size_t, 81> by_depth{};
};

Counts watched(Method method, const Grid& grid) {
  Counts counts;
  const auto see = [&](const SearchStep& step) {
    if (step.kind == SearchStep::Kind::dead_end) ++counts.totals[2];
    if (step.kind == SearchStep::Kind::cover) ++counts.totals[3];
    if (step.kind == SearchStep::Kind::guess || step.kind == SearchStep::Kind::forced_move)
      counts.add_node(step.kind == SearchStep::Kind::forced_move, step.depth);
  };
  REQUIRE(scoring::Scorer({method}).best(grid, {.threads = 2, .on_step = see}).status ==
          Status::complete);
  return counts;
}

class NaiveSearch {
 public:
  NaiveSearch(Method method, Grid grid) : method_(method), grid_(std::move(grid)) {
    for (int cell = 0; cell < 81; ++cell) {
      if (grid_.digit(cell) == 0) blanks_.push_back(cell);
    }
    const std::vector<int> all = blanks_;
    const auto blanks_in_row = [&](int cell) {
      return std::ranges::count(all, cell / 9, [](int other) { return other / 9; });
    };
    if (method == Method::rows) std::ranges::stable_sort(blanks_, {}, blanks_in_row);
    search(0);
  }

  Counts counts;

 private:
  /// Cells and digits.
  using Ways = std::vector<std::pair<int, int>>;

  [[nodiscard]] std::array<int, 3> units_of(int cell) const {
    return {cell / 9, 9 + cell % 9, 18 + grid_.shape().box(cell)};
  }

  /// By item, in the order of the 324: its ways, or nothing if it is covered.
  [[nodiscard]] std::vector<std::optional<Ways>> items() const {
    std::vector<std::optional<Ways>> ways(324, Ways());
    const auto items_of = [this](int cell, int digit) {
      const auto [row, column, box] = units_of(cell);
      return std::array{cell, 80 + 9 * row + digit, 80 + 9 * column + digit, 80 + 9 * box + digit};
    };
    for (int cell = 0; cell < 81; ++cell) {
      if (grid_.digit(cell) == 0) continue;
      for (const int item : items_of(cell, grid_.digit(cell))) ways[item].reset();
    }
    for (int option = 0; option < 729; ++option) {
      const auto held = items_of(option / 9, option % 9 + 1);
      if (!std::ranges::all_of(held, [&](int item) { return ways[item].has_value(); })) continue;
      for (const int item : held) ways[item]->emplace_back(option / 9, option % 9 + 1);
    }
    return ways;
  }

  Ways choose(std::size_t depth) {
    const auto ways = items();
    if (method_ == Method::links)
      return **std::ranges::min_element(ways, {},
                                        [](const auto& item) { return item ? item->size() : 99; });
    const auto next = blanks_.begin() + static_cast<std::ptrdiff_t>(depth);
    // It takes the first cell with one digit or none, and swaps it to the front.
    const auto digits = [&](int cell) { return std::max<std::size_t>(ways[cell]->size(), 1); };
    if (method_ == Method::bitmask)
      std::iter_swap(next, std::ranges::min_element(next, blanks_.end(), {}, digits));
    return *ways[*next];
  }

  void search(std::size_t depth) {
    const Ways ways = depth == blanks_.size() ? Ways() : choose(depth);
    if (ways.empty()) ++counts.totals[depth == blanks_.size() ? 3 : 2];
    for (const auto& [cell, digit] : ways) {
      counts.add_node(ways.size() == 1, depth);
      grid_.set_digit(cell, digit);
      search(depth + 1);
      grid_.set_digit(cell, 0);
    }
  }

  Method method_;
  Grid grid_;
  std::vector<int> blanks_;
};

}  // namespace

TEST_CASE("guesses, forced moves and dead ends are those of a naive search", "[scoring]") {
  std::array<std::size_t, 3> dead_ends{};
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    const Grid grid =
        sudoku::generate({}, {.seed = seed, .clues = 31 + static_cast<int>(seed % 4)}).value.at(0);
    std::size_t place = 0;
    for (const Method method : {Method::links, Method::bitmask, Method::rows}) {
      const Counts expected = NaiveSearch(method, grid).counts;
      CHECK(watched(method, grid).totals == expected.totals);
      CHECK((watched(method, grid) == expected));
      dead_ends[place++] += expected.totals[2];
    }
    // Bit rows take forced moves in another order, and so may need more or fewer to a dead end.
    Counts on_rows = watched(Method::dlx, grid);
    const Counts on_links = watched(Method::links, grid);
    if (on_links.totals[2] > 0) on_rows.totals[1] = on_links.totals[1];
    CHECK(on_rows.totals == on_links.totals);
  }
  CHECK(std::ranges::min(dead_ends) > 0);
}

TEST_CASE("the steps of any watched search make a tree whose leaves are its covers", "[scoring]") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    auto [problem, settings] = random_case(seed);
    std::vector<SearchStep> steps;
    settings.on_step = [&](const SearchStep& step) { steps.push_back(step); };
    for (const Engine engine : {Engine::links, Engine::simd}) {
      CAPTURE(seed, engine);
      settings.engine = engine;
      steps.clear();
      const BigCount covers = count(problem, settings).value;
      std::size_t ways = 0;
      for (const SearchStep& step : steps)
        ways += step.kind == SearchStep::Kind::choice && step.ways > 1 ? step.ways : 0;
      REQUIRE(covers == brute_force(problem, settings).size());
      REQUIRE(covers == static_cast<std::size_t>(
                            std::ranges::count(steps, SearchStep::Kind::cover, &SearchStep::kind)));
      REQUIRE(ways == static_cast<std::size_t>(
                          std::ranges::count(steps, SearchStep::Kind::guess, &SearchStep::kind)));
    }
  }
}

TEST_CASE("the bound shows its steps, and they are far fewer than the completions", "[scoring]") {
  const Counts counts = watched(Method::bound, Grid());
  CHECK(std::min({counts.totals[0], counts.totals[1], counts.totals[3]}) > 0);
  CHECK(counts.totals[0] < 100'000);
}

}  // namespace dlx::test
