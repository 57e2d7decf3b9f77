#include "engines/tree_dp/tuning.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"

#include <dlx/puzzles/queens.hpp>
#include "core/key_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace dlx::test {
namespace {

constexpr auto shapes = std::to_array<std::string_view>({"path", "tree", "component search"});

/// The dynamic program alone, in one of its shapes.
detail::Tuning tree_dp_by(std::string_view shape, std::uint64_t seed = 0) {
  detail::Tuning tuning = only({"tree-dp"});
  auto& values = tuning.change<detail::TreeDpTuning>() =
      eager_tuning(seed).get<detail::TreeDpTuning>();
  values.most_neighbors = shape == "tree" ? 1000 : 0;
  values.widest_path = shape == "path" ? 1024 : -1;
  values.most_lead_of_search = shape == "component search" ? 1 : 0;
  // With no neighbors allowed, a tree is made only of what falls apart at once.
  values.paths_a_quick_tree = 0;
  values.hopeless = shape == "tree" ? 1e100 : 0;
  values.sample_a_use = 1'000'000;
  return tuning;
}

/// Sparser than `random_case`, so that trees branch. Some options come several times.
std::pair<Problem, Settings> branching_case(std::uint64_t seed) {
  if (seed % 2 == 0) return random_case(seed, 3);
  Random random(seed);
  Problem problem;
  for (int item = 0; item < 7; ++item) {
    const auto least = static_cast<std::uint32_t>(random.below(8) / 4 + random.below(8) / 7);
    const auto more = static_cast<std::uint32_t>(random.below(3) == 0 ? random.below(5) : 0);
    problem.add_primary(fmt::format("p{}", item), {least, std::max(least + more, 1U)});
  }
  for (int item = 0; item < 6; ++item) problem.add_secondary(fmt::format("s{}", item));
  while (problem.option_count() < 16) {
    std::vector<Use> uses{static_cast<ItemId>(problem.option_count() % 7)};
    for (ItemId item = 0; item < 13; ++item) {
      if (item == uses[0].item || random.below(item < 7 ? 12 : 5) != 0) continue;
      uses.push_back(item < 10 || random.below(5) == 0
                         ? item
                         : problem.colored(item, std::to_string(random.below(2))));
    }
    do problem.add_option(uses, static_cast<Cost>(random.below(3)) - 1);
    while (random.below(4) == 0);
  }
  return {problem, {}};
}

Cost cost_of(const Problem& problem, const Cover& cover) {
  Cost total = 0;
  for (const OptionId option : cover) total += problem.cost(option);
  return total;
}

std::vector<Bin> bins_of(const Problem& problem, const std::vector<Cover>& covers, By by) {
  std::map<std::int64_t, std::uint64_t> counts;
  for (OptionId option = 0; by == By::option && option < problem.option_count(); ++option) {
    counts[option] = static_cast<std::uint64_t>(std::ranges::count_if(
        covers, [&](const Cover& cover) { return std::ranges::binary_search(cover, option); }));
  }
  for (const Cover& cover : covers) {
    if (by != By::option) ++counts[by == By::size ? std::ssize(cover) : cost_of(problem, cover)];
  }
  std::vector<Bin> bins;
  bins.reserve(counts.size());
  for (const auto& [value, count] : counts) bins.push_back({value, count});
  return bins;
}

void check_ranking(const detail::Setup& setup, const Settings& settings,
                   const std::vector<Cover>& covers, std::size_t top) {
  std::vector<Cost> costs;
  costs.reserve(covers.size());
  for (const Cover& cover : covers) costs.push_back(cost_of(setup.problem, cover));
  std::ranges::sort(costs);
  costs.resize(std::min(costs.size(), top));
  std::vector<Cost> ranked;
  for (const auto& [cost, cover] : best(setup, settings, {.top = top}).value.covers) {
    REQUIRE((std::ranges::binary_search(covers, cover) && cost == cost_of(setup.problem, cover)));
    ranked.push_back(cost);
  }
  REQUIRE(ranked == costs);
}

/// The proper colorings of a random tree.
Problem colored_tree(int vertices, int colors) {
  Random random(1);
  Problem problem;
  std::vector<std::vector<ItemId>> edges(static_cast<std::size_t>(vertices));
  for (int vertex = 0; vertex < vertices; ++vertex) problem.add_primary(fmt::format("v{}", vertex));
  for (std::size_t vertex = 1; vertex < edges.size(); ++vertex) {
    for (const std::size_t end : {vertex, static_cast<std::size_t>(random.below(vertex))})
      edges[end].push_back(static_cast<ItemId>(problem.item_count()));
    for (int color = 0; color < colors; ++color)
      problem.add_secondary(fmt::format("e{}.{}", vertex, color));
  }
  for (ItemId vertex = 0; vertex < edges.size(); ++vertex) {
    for (int color = 0; color < colors; ++color) {
      std::vector<Use> uses{vertex};
      for (const ItemId first : edges[vertex])
        uses.emplace_back(first + static_cast<ItemId>(color));
      problem.add_option(uses, color);
    }
  }
  return problem;
}

}  // namespace

TEST_CASE("each shape of memo gives every kind of value as brute force does",
          "[tree-dp][threads]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    auto [problem, settings] = branching_case(seed);
    settings.threads = seed % 7 == 0 ? 3 : 1;
    const std::vector<Cover> covers = brute_force(problem, settings);
    for (const std::string_view shape : shapes) {
      INFO(shape << ", seed " << seed << '\n' << to_text(problem));
      const detail::Setup setup = paths.setup(problem, tree_dp_by(shape, seed));
      REQUIRE(count(setup, settings, {}).value == covers.size());
      for (const By by : {By::option, By::size, By::cost})
        REQUIRE((tally(setup, settings, {by}).value == bins_of(problem, covers, by)));
      if (shape != "component search")
        check_ranking(setup, settings, covers, 1 + seed % 3 * (seed % 11));
    }
  }
  CHECK(paths.missing({"path", "tree", "component search", "shared sweep", "shared components",
                       "records dropped", "bundle", "note"}) == "");
}

TEST_CASE("each shape of memo draws uniformly", "[tree-dp]") {
  int tested = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const auto [problem, settings] = branching_case(seed);
    const std::vector<Cover> covers = brute_force(problem, settings);
    if (covers.size() < 5 || covers.size() > 60) continue;
    ++tested;
    for (const std::string_view shape : shapes) {
      CAPTURE(seed, shape);
      const auto draws = sample(detail::Setup{problem, tree_dp_by(shape, seed)}, settings,
                                {20 * covers.size(), seed})
                             .value;
      REQUIRE(draws.size() == 20 * covers.size());
      // Fewer than one fair sample in ten thousand is above this.
      const auto freedom = static_cast<double>(covers.size() - 1);
      REQUIRE(chi_squared(covers, draws) < freedom + 4 * std::sqrt(2 * freedom) + 10);
    }
  }
  CHECK(tested > 20);
}

TEST_CASE("a tally is the same whichever engine gets there", "[tree-dp][threads]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    auto [problem, settings] = branching_case(seed);
    settings.threads = 1 + seed % 3 / 2;
    INFO("seed " << seed << '\n' << to_text(problem));
    const TallyQuery query{static_cast<By>(seed / 2 % 3),
                           seed % 5 == 0 ? Memo::never : Memo::automatic};
    REQUIRE((tally(paths.setup(problem, eager_tuning(seed)), settings, query).value ==
             bins_of(problem, brute_force(problem, settings), query.by)));
  }
  CHECK(paths.missing({"backtracking", "tree-dp", "presolved"}) == "");
  const auto stopped = tally(puzzles::queens(14), {.node_limit = 1000});
  CHECK((stopped.status == Status::stopped && stopped.value.empty()));
}

TEST_CASE("keys of several words count as brute force does", "[tree-dp]") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const Problem problem = random_problem(random, {8, 90, 150, 14, true, seed % 2 == 0});
    CAPTURE(seed);
    REQUIRE(count(detail::Setup{problem, tree_dp_by("path", 1)}, {}, {}).value ==
            brute_force(problem).size());
  }
}

TEST_CASE("keys with one hash stay apart", "[tree-dp]") {
  Run run;
  detail::KeyTable table(run.context, 2);
  table.reset(100);
  const std::array<detail::Word, 4> keys{1, 2, 1, 3};
  for (const std::uint32_t key : {0, 1, 0})
    CHECK(table.insert<0>(&keys.at(std::size_t{2} * key), 42) == key);
}

TEST_CASE("a tree of thousands is counted, ranked, drawn and tallied", "[tree-dp]") {
  const Problem problem = colored_tree(2000, 3);
  BigCount third = 1;
  for (int edge = 1; edge < 2000; ++edge) third *= 2;
  CHECK((count(problem).value == third * 3));
  const std::vector<Bin> bins = tally(problem).value;
  CHECK(std::ranges::count(bins, third, &Bin::count) == 6000);
  CHECK((tally(problem, {}, {By::size}).value == std::vector<Bin>{{2000, third * 3}}));
  CHECK(is_cover(problem, sample(problem).value.at(0)));
  // Turning the colors round makes the cheapest the dearest.
  CHECK(best(problem).value.covers.at(0).cost +
            best(problem, {}, {Goal::maximize}).value.covers.at(0).cost ==
        4000);
}

TEST_CASE("interchangeable options are counted by formula", "[tree-dp]") {
  Problem problem;
  const ItemId half = problem.add_primary("half", {5000, 5000});
  for (int option = 0; option < 10'000; ++option) problem.add_option({half});
  BigCount expected = 1;
  for (std::uint64_t taken = 1; taken <= 5000; ++taken) (expected *= 5000 + taken) /= taken;
  const auto result = count(problem, {}, {.memo = Memo::always});
  CHECK((result.value == expected));
  CHECK(result.statistics.nodes < 10);
  CHECK((tally(problem).value.at(17).count * 2 == expected));
}

TEST_CASE("a count that does not fit in memory stays exact", "[tree-dp]") {
  Paths paths;
  const Problem queens = puzzles::queens(7);
  const Problem problem = side_by_side({queens, queens, queens});
  for (const std::string_view shape : shapes) {
    for (const std::uint64_t bytes : {40'000, 100'000, 300'000}) {
      CAPTURE(shape, bytes);
      detail::Tuning tuning = tree_dp_by(shape);
      tuning.change<detail::EngineTable>() = {};
      const detail::Setup setup = paths.setup(problem, tuning);
      CHECK(count(setup, {}, {.memo = Memo::always, .memory_limit = bytes}).value == 40 * 40 * 40);
      CHECK((tally(setup, {}, {By::size, Memo::always, bytes}).value ==
             std::vector<Bin>{{21, 40 * 40 * 40}}));
    }
  }
  CHECK(paths.missing({"table split", "halves put together", "cache thinned", "tree-dp"}) == "");
  CHECK(count(dominoes(4, 6), {}, {.memo = Memo::always, .memory_limit = 1}).value == 281);
}

}  // namespace dlx::test
