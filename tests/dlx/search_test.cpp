#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"

#include <dlx/puzzles/queens.hpp>
#include "core/search/search.hpp"

#include <dlx/count.hpp>
#include <dlx/search.hpp>

#include <algorithm>
#include <tuple>

namespace dlx::test {
namespace {

void check_every_way(const Problem& problem, const Settings& base, Paths& paths) {
  const std::vector<Cover> expected = brute_force(problem, base);
  for (const Settings& settings : every_way(base)) {
    INFO(describe(settings) << '\n' << to_text(problem));
    REQUIRE((all_covers(problem, settings) == expected));
    REQUIRE(count(paths.setup(problem), settings, {.memo = Memo::never}).value == expected.size());
    auto found = solve(problem, settings);
    REQUIRE(found.status == Status::complete);
    REQUIRE(found.value.has_value() == !expected.empty());
    if (!found.value) continue;
    std::ranges::sort(*found.value);
    REQUIRE(std::ranges::binary_search(expected, *found.value));
  }
}

/// Domino tilings with extra items scattered over the options, some of them colored.
Problem decorated_dominoes(Random& random, int rows, int columns) {
  const Problem plain = dominoes(rows, columns);
  Problem problem;
  for (ItemId item = 0; item < plain.item_count(); ++item) problem.add_primary(plain.name(item));
  for (int extra = 0; extra < 8; ++extra) problem.add_secondary("x" + std::to_string(extra));
  for (OptionId option = 0; option < plain.option_count(); ++option) {
    std::vector<Use> uses(plain.uses(option).begin(), plain.uses(option).end());
    const auto extra = static_cast<ItemId>(plain.item_count() + random.below(30));
    const auto color = random.below(3);
    if (extra < problem.item_count())
      uses.push_back(color == 0 ? Use(extra) : problem.colored(extra, std::to_string(color)));
    problem.add_option(uses);
  }
  return problem;
}

/// Short options on plain items, quotas and colors, so that some options have only quotas.
Problem sparse_quotas(Random& random) {
  Problem problem;
  const auto primary = static_cast<ItemId>(6 + random.below(5));
  for (ItemId item = 0; item < primary; ++item) {
    const auto least = static_cast<std::uint32_t>(random.below(3));
    const auto most = std::max(1U, least + static_cast<std::uint32_t>(random.below(2)));
    problem.add_primary("p" + std::to_string(item), {least, most});
  }
  for (int item = 0; item < 4; ++item) problem.add_secondary("s" + std::to_string(item));
  for (auto options = 18 + random.below(12); options > 0; --options) {
    const auto first = static_cast<ItemId>(random.below(primary));
    const auto second = static_cast<ItemId>(random.below(problem.item_count()));
    std::vector<Use> uses{first};
    if (second >= primary && random.below(3) > 0) {
      uses.push_back(problem.colored(second, std::to_string(random.below(2))));
    } else if (second != first) {
      uses.emplace_back(second);
    }
    problem.add_option(uses);
  }
  return problem;
}

}  // namespace

TEST_CASE("small random problems have the covers that brute force finds", "[search]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    const auto [problem, settings] = random_case(seed);
    check_every_way(problem, settings, paths);
  }
  CHECK(paths.missing({"endgame", "simple links", "sliced quotas", "survival"}) == "");
}

TEST_CASE("problems of every row width have the covers that brute force finds",
          "[search][threads]") {
  Paths paths;
  std::uint64_t seed = 0;
  for (const std::size_t options : {63, 64, 65, 128, 129, 190, 250, 330}) {
    for (int features = 0; features < 4; ++features) {
      CAPTURE(++seed);
      Random random(seed);
      const bool has_multiplicities = features / 2 == 1;
      check_every_way(
          random_problem(random, {has_multiplicities ? 4U : 7U, 5, options,
                                  options < 100 ? 5U : 12U, features % 2 == 1, has_multiplicities}),
          {}, paths);
    }
  }
  CHECK(paths.missing({"repacking", "wide endgame"}) == "");
}

TEST_CASE("problems with many items and few conflicts have the covers that brute force finds",
          "[search][threads]") {
  Paths paths;
  check_every_way(dominoes(6, 6), {}, paths);
  check_every_way(latin_squares(5), {}, paths);
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    check_every_way(decorated_dominoes(random, 6, 5 + static_cast<int>(seed % 3)), {}, paths);
  }
  CHECK(paths.missing({"sliced"}) == "");
}

TEST_CASE("sparse problems with quotas have the covers that brute force finds", "[search]") {
  Paths paths;
  std::size_t with_many = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Problem problem = sparse_quotas(random);
    const auto expected = brute_force_up_to(5000, problem);
    if (!expected) continue;
    with_many += expected->size() > 500 ? 1 : 0;
    for (const Settings& settings : every_way()) {
      if (settings.engine != Engine::simd || settings.threads > 1) continue;
      INFO(describe(settings) << '\n' << to_text(problem));
      REQUIRE((all_covers(problem, settings) == *expected));
      REQUIRE(count(paths.setup(problem), settings, {.memo = Memo::never}).value ==
              expected->size());
    }
  }
  CHECK(with_many > 10);
  CHECK(paths.missing({"sliced quotas"}) == "");
}

TEST_CASE("a quota of any size is counted rightly in slices", "[search]") {
  for (const auto& [options, wanted, ways] : {std::array<std::uint32_t, 3>{20, 3, 1140},
                                              {16, 4, 1820},
                                              {19, 15, 3876},
                                              {20, 16, 4845},
                                              {100, 98, 4950}}) {
    Problem problem;
    const ItemId item = problem.add_primary("some", {wanted, wanted});
    for (std::uint32_t option = 0; option < options; ++option) problem.add_option({item});
    Paths paths;
    CHECK(count(paths.setup(problem), {.without = {"orbital", "presolve"}}, {.memo = Memo::never})
              .value == ways);
    CHECK(paths.missing({"sliced quotas"}) == "");
  }
}

TEST_CASE("searches too wide for one breadth-first run give the published counts", "[search]") {
  for (const Settings& settings : every_way()) {
    if (settings.engine == Engine::links) continue;
    INFO(describe(settings));
    Paths paths;
    CHECK(count(paths.setup(dominoes(6, 10)), settings, {.memo = Memo::never}).value == 4213133);
    CHECK(paths.missing({"sliced", "sliced, given up"}) == "");
    CHECK(for_each(
              latin_squares(6), [](auto cover) { return cover.size() == 36; }, settings)
              .value == 1128960);
    CHECK(count(puzzles::queens(11), settings, {.memo = Memo::never}).value == 2680);
  }
}

TEST_CASE("links hand a shrunken subproblem over to bit rows", "[search][threads]") {
  // Too many items and options for bit rows, until the forced ones are taken.
  Paths paths;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Random random(seed);
    Problem problem = random_problem(random, {5, 3, 24, 3, true, true});
    const std::size_t expected = brute_force(problem).size();
    for (int chain = 0; chain < 1100; ++chain)
      problem.add_option({problem.add_primary("k" + std::to_string(chain))});
    const auto covers = all_covers(problem, {.threads = 2});
    CAPTURE(seed);
    REQUIRE(count(paths.setup(problem), {}, {.memo = Memo::never}).value == expected);
    REQUIRE(covers.size() == expected);
    REQUIRE(std::adjacent_find(covers.begin(), covers.end()) == covers.end());
    if (expected > 0) REQUIRE(is_cover(problem, covers.back()));
  }
  CHECK(paths.missing({"hand-over"}) == "");
}

TEST_CASE("what a paused search leaves is exactly what it has not done", "[search]") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    auto [problem, base] = random_case(seed);
    if (seed % 30 == 0)
      std::tie(problem, base) =
          std::pair(random_problem(random, {6, 4, 140, 7, true, false}), Settings{});
    for (const Engine engine : {Engine::links, Engine::simd}) {
      detail::CoverBatch batch;
      Run run{{.engine = engine}};
      detail::Search search(problem);
      search.prepare(run.context, detail::Search::Style::exhaustive, &batch);
      for (std::vector<detail::Task> open{detail::root_task(problem, base)}; !open.empty();) {
        const std::uint64_t way = random.below(3);
        std::optional<detail::Task> task;
        if (way > 0) task = way == 1 ? split_off_largest(open.back()) : split_off_next(open.back());
        search.start(task.value_or(open.back()));
        if (!task) open.pop_back();
        const detail::Tally limit{search.done().nodes + 1 + random.below(6), detail::unlimited,
                                  detail::unlimited};
        if (search.advance(limit) != detail::Halt::exhausted) open.push_back(search.remainder());
      }
      std::vector<Cover> covers;
      for (std::size_t i = 0; i < batch.size(); ++i)
        std::ranges::sort(covers.emplace_back(batch[i].begin(), batch[i].end()));
      std::ranges::sort(covers);
      INFO("seed " << seed << '\n' << to_text(problem));
      REQUIRE((covers == brute_force(problem, base)));
    }
  }
}

TEST_CASE("a search that is cut short says so", "[search][threads]") {
  const Problem vast = dominoes(20, 20);
  const std::atomic<bool> interrupted = true;
  for (const Settings& settings :
       {Settings{.threads = 2, .time_limit = 0.02}, Settings{.node_limit = 100},
        Settings{.interrupt = &interrupted}}) {
    CHECK(count(vast, settings, {.memo = Memo::never}).status == Status::stopped);
    CHECK(for_each(
              vast, [](auto /*cover*/) { return true; }, settings)
              .status == Status::stopped);
  }
  const auto unknown = solve(dominoes(21, 21), {.node_limit = 500});
  CHECK(unknown.status == Status::stopped);
  CHECK(!unknown.value);
}

TEST_CASE("a visitor is called from one thread at a time, and not after it has had enough",
          "[search][threads]") {
  std::uint64_t calls = 0;
  const auto result =
      for_each(dominoes(10, 10), [&](auto /*cover*/) { return ++calls < 30'000; }, {.threads = 4});
  CHECK(result.status == Status::limit_reached);
  CHECK(result.value == 30'000);
  CHECK(calls == 30'000);

  calls = 0;
  const auto throwing = [&](auto /*cover*/) {
    return ++calls < 30'000 ? true : throw Error("mine");
  };
  CHECK(error_of([&] { for_each(dominoes(10, 10), throwing, {.threads = 4}); }) == "mine");
  CHECK(calls == 30'000);
}

TEST_CASE("progress is reported while a search runs", "[search][threads]") {
  std::atomic<bool> seen_enough = false;
  std::vector<Progress> reports;
  const auto note = [&](const Progress& progress) {
    reports.push_back(progress);
    seen_enough = reports.size() >= 2;
  };
  count(dominoes(12, 12), {.threads = 2, .interrupt = &seen_enough, .on_progress = note},
        {.memo = Memo::never});
  REQUIRE(reports.size() >= 2);
  CHECK(reports[1].nodes > reports[0].nodes);
  CHECK(reports[1].fraction < 1);
}

TEST_CASE("the other engines get past an unlucky early choice", "[search]") {
  for (const int size : {80, 88, 100}) {
    const Problem problem = puzzles::queens(size);
    const auto found = solve(problem, {.node_limit = 200'000});
    REQUIRE(found.value);
    CHECK(is_cover(problem, *found.value));
    CHECK(found.statistics.engine != "backtracking");
  }
}

// A refactoring keeps these numbers. A change of heuristic updates them and says why.
TEST_CASE("the search has its recorded node counts", "[search]") {
  const auto nodes = [](const Problem& problem, const Settings& settings) {
    return count(problem, settings, {.memo = Memo::never}).statistics.nodes;
  };
  CHECK(nodes(puzzles::queens(10), {.engine = Engine::links}) == 11578);
  CHECK(nodes(latin_squares(5), {.kernel = Kernel::portable}) == 8830);
  for (const Kernel kernel : {Kernel::portable, Kernel::automatic})
    CHECK(nodes(puzzles::queens(11), {.kernel = kernel}) == 34310);
}

TEST_CASE("settings that do not suit the problem are refused", "[search]") {
  const Problem problem = parse("a | x\na\nx\n");
  CHECK(contains(error_of([&] { solve(problem, {.force = {2}}); }), "no option 2"));
  CHECK(contains(error_of([&] { solve(problem, {.forbid = {7}}); }), "no option 7"));
  CHECK(contains(error_of([&] { solve(problem, {.force = {1}}); }), "no primary item"));
  CHECK(contains(error_of([&] { solve(problem, {.threads = 0}); }), "0 threads"));
}

}  // namespace dlx::test
