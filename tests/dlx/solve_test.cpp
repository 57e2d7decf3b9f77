// Every engine under the scheduler, with a tuning that makes them all meet on tiny problems.
#include "core/search/tuning.hpp"
#include "engines/tree_dp/tuning.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"

#include <dlx/puzzles/queens.hpp>

#include <algorithm>
#include <utility>

namespace dlx::test {
namespace {

/// Some are two problems side by side, and some have threads.
std::pair<Problem, Settings> mixed_case(std::uint64_t seed) {
  auto [problem, settings] = random_case(seed);
  Random random(seed);
  if (seed % 3 == 0) {
    const Recipe small{3, 1, 8, 2, seed % 2 == 0, seed % 5 == 0};
    problem = side_by_side({random_problem(random, small), random_problem(random, small),
                            random_problem(random, small)});
    settings = {};
  } else if (seed % 7 == 1) {
    problem = random_problem(random, {12, 2, 40, 4, true, false});
    settings = {};
  } else if (seed % 7 == 2) {
    problem = random_problem(random, {11, 0, 26, 2, false, false, 0, 0, 2});
    settings = {};
  }
  settings.threads = seed % 4 == 0 ? 3 : 1;
  return {std::move(problem), settings};
}

/// Calls `check(setup, settings, covers)` on many cases, and gives the paths that have not run.
template <class Check>
std::string check_cases(std::uint64_t cases, std::initializer_list<std::string_view> wanted,
                        Check check) {
  Paths paths;
  for (std::uint64_t seed = 0; seed < cases; ++seed) {
    const auto [problem, settings] = mixed_case(seed);
    const std::vector<Cover> covers = brute_force(problem, settings);
    INFO("seed " << seed << '\n' << to_text(problem));
    if (covers.size() < 3000) check(paths.setup(problem, eager_tuning(seed)), settings, covers);
  }
  return paths.missing(wanted);
}

}  // namespace

TEST_CASE("any engine that finds a cover, or that there is none, agrees with brute force",
          "[solver][threads]") {
  const auto check = [](const detail::Setup& setup, const Settings& settings,
                        const std::vector<Cover>& covers) {
    const auto found = solve(setup, settings);
    REQUIRE(found.status == Status::complete);
    REQUIRE(found.value.has_value() == !covers.empty());
    if (found.value) REQUIRE(std::ranges::binary_search(covers, detail::sorted(*found.value)));
  };
  CHECK(check_cases(1500,
                    {"backtracking", "consistency", "cdcl", "cdcl-bp", "local-search", "farkas",
                     "modular", "components", "tree-dp", "presolve", "presolved", "hand-over"},
                    check) == "");
}

TEST_CASE("a list has each cover once, whichever engines meet it", "[solver][threads]") {
  const auto check = [](const detail::Setup& setup, const Settings& settings,
                        const std::vector<Cover>& covers) {
    std::vector<Cover> seen;
    const auto listed = for_each(setup, keeping_in(seen), settings);
    std::ranges::sort(seen);
    REQUIRE(listed.status == Status::complete);
    REQUIRE(listed.value == covers.size());
    REQUIRE((seen == covers));
  };
  CHECK(check_cases(
            1500,
            {"backtracking", "consistency", "cdcl", "farkas", "modular", "presolved", "components",
             "tree-dp", "cover out of turn", "cover met again", "give way", "replay"},
            check) == "");
}

TEST_CASE("any engine that counts agrees with brute force, with a limit too", "[solver][threads]") {
  const auto check = [](const detail::Setup& setup, const Settings& settings,
                        const std::vector<Cover>& covers) {
    const auto whole = count(setup, settings, {});
    REQUIRE(whole.status == Status::complete);
    REQUIRE(whole.value == covers.size());
    for (const std::uint64_t limit : {std::size_t{2}, covers.size() / 2 + 1, covers.size() + 1}) {
      const auto some = count(setup, settings, {.limit = limit});
      REQUIRE(some.status == (limit <= covers.size() ? Status::limit_reached : Status::complete));
      REQUIRE(some.value == std::min<std::uint64_t>(limit, covers.size()));
    }
  };
  CHECK(check_cases(1000,
                    {"backtracking", "consistency", "cdcl", "farkas", "modular", "presolved",
                     "components", "tree-dp", "cover out of turn", "shared sweep", "give way"},
                    check) == "");
}

TEST_CASE("parts add up, with their wide forks as one task", "[solver][threads]") {
  const auto check = [](const detail::Setup& setup, const Settings& settings,
                        const std::vector<Cover>& covers) {
    detail::Setup written_out = setup;
    written_out.tuning.change<detail::SearchTuning>() = {.widest_fork_written_out = 1000};
    BigCount total;
    for (const std::uint32_t index : {1, 2, 3}) {
      const BigCount part =
          count(written_out, settings, {.memo = Memo::never, .part = {index, 3}}).value;
      for (const Memo memo : {Memo::automatic, Memo::never, Memo::always})
        REQUIRE(count(setup, settings, {.memo = memo, .part = {index, 3}}).value == part);
      total += part;
    }
    REQUIRE(total == covers.size());
  };
  CHECK(check_cases(500,
                    {"presolved", "whole packing", "wide fork", "forks swept together", "replay"},
                    check) == "");
}

TEST_CASE("a count resumed again and again ends exact, whichever engine saved it",
          "[solver][threads]") {
  const Scratch scratch;
  Random random(1);
  const auto check = [&](const detail::Setup& setup, Settings settings,
                         const std::vector<Cover>& covers) {
    CountQuery query{.checkpoint = scratch.path(std::to_string(random.word()))};
    if (random.below(2) == 0) query.memory_limit = 3000;
    Result<BigCount> result{0, Status::stopped};
    for (settings.node_limit = 2; result.status == Status::stopped; *settings.node_limit *= 2) {
      query.memo = static_cast<Memo>(random.below(3));
      result = count(setup, settings, query);
      REQUIRE(result.value <= covers.size());
    }
    REQUIRE(result.value == covers.size());
  };
  CHECK(check_cases(150, {"backtracking", "presolved", "tree-dp", "replay"}, check) == "");
}

TEST_CASE("a sample has only covers, whichever engine draws or refutes", "[solver][threads]") {
  const auto check = [](detail::Setup setup, const Settings& settings,
                        const std::vector<Cover>& covers) {
    if (covers.size() % 8 == 7) {
      auto& tuning = setup.tuning.change<detail::TreeDpTuning>();
      tuning.sample_a_use = tuning.sample_a_leaf = 0;
    }
    const auto drawn = sample(setup, settings, {.samples = 20});
    REQUIRE(drawn.status == Status::complete);
    REQUIRE(drawn.value.size() == (covers.empty() ? 0 : 20));
    for (const Cover& cover : drawn.value) REQUIRE(std::ranges::binary_search(covers, cover));
  };
  CHECK(check_cases(600,
                    {"backtracking", "cdcl", "farkas", "modular", "presolved", "components",
                     "tree-dp", "two-pass"},
                    check) == "");
}

TEST_CASE("what one engine refutes, every query knows", "[solver]") {
  const Problem problem = mutilated_board(12);
  const Settings settings{.node_limit = 50'000'000};
  for (const std::string_view engine : {"farkas", "modular", "tree-dp"}) {
    const detail::Setup setup{problem, only({"backtracking", engine})};
    const auto check = [&](const auto& result) {
      CHECK(result.status == Status::complete);
      CHECK(result.statistics.engine == engine);
    };
    std::vector<Cover> seen;
    check(solve(setup, settings));
    check(for_each(setup, keeping_in(seen), settings));
    check(count(setup, settings, {.limit = 2}));
    check(count(setup, settings, {}));
    check(sample(setup, settings, {}));
    check(best(setup, settings, {}));
    CHECK(seen.empty());
  }
}

TEST_CASE("what a worker finds, every query uses", "[solver]") {
  const Problem problem = puzzles::queens(100);
  const Settings settings{.node_limit = 2'000'000};
  for (const std::uint64_t limit : {2, 500})
    CHECK(count(problem, settings, {.limit = limit}).status == Status::limit_reached);
  int left = 500;
  CHECK(for_each(
            problem, [&](auto /*cover*/) { return --left > 0; }, settings)
            .status == Status::limit_reached);
  CHECK(best(problem, settings).status == Status::complete);
}

TEST_CASE("a larger node limit never gives less, and each run repeats", "[solver]") {
  Random random(1);
  const Problem problem = random_problem(random, {40, 0, 500, 6, false, false, 400, 500});
  Problem squares = latin_squares(7);
  for (OptionId option = 0; option < squares.option_count(); ++option)
    squares.set_cost(option, static_cast<Cost>(random.below(100)));
  for (const Problem* each : std::initializer_list<const Problem*>{&problem, &squares}) {
    BigCount counted;
    Ranking ranked;
    for (std::uint64_t limit = 1; limit < 60'000; limit += 1 + limit / 3) {
      CAPTURE(limit);
      const auto covers = count(*each, {.node_limit = limit});
      REQUIRE(covers.value >= std::exchange(counted, covers.value));
      REQUIRE(count(*each, {.node_limit = limit}).statistics.nodes == covers.statistics.nodes);
      const Ranking ranking = best(*each, {.node_limit = limit}).value;
      REQUIRE(ranking.bound >= ranked.bound);
      if (!ranked.covers.empty()) REQUIRE(ranking.covers.at(0).cost <= ranked.covers[0].cost);
      ranked = ranking;
    }
    CHECK(counted > 0);
    CHECK(!ranked.covers.empty());
  }
}

TEST_CASE("a checkpoint of many independent items is resumed by one sweep", "[solver]") {
  const Scratch scratch;
  const Problem problem = side_by_side(std::vector(3000, parse("a\na\na\n")));
  const std::string saved = scratch.path("saved");
  REQUIRE(count(problem, {.node_limit = 4000}, {.memo = Memo::never, .checkpoint = saved}).status ==
          Status::stopped);
  const auto resumed = count(problem, {.node_limit = 5'000'000}, {.checkpoint = saved});
  CHECK(resumed.statistics.engine == "tree-dp");
  CHECK(resumed.value == count(problem).value);
}

TEST_CASE("a part of one wide item is one task and one sweep", "[solver]") {
  const Scratch scratch;
  Problem problem;
  const ItemId item = problem.add_primary("a", {0, 2});
  for (int i = 0; i < 6000; ++i) problem.add_option({item});
  BigCount total;
  for (const std::uint32_t index : {1, 2}) {
    const CountQuery query{.part = {index, 2}, .checkpoint = scratch.path(std::to_string(index))};
    REQUIRE(count(problem, {.node_limit = 1}, query).status == Status::stopped);
    CHECK(read_file(query.checkpoint).size() < 200'000);
    total += count(problem, {.node_limit = 500'000}, query).value;
  }
  CHECK(total == 1 + 6000 + 6000 * 5999 / 2);
}

TEST_CASE("set-up gives way to an interrupt", "[solver]") {
  const Problem large = puzzles::queens(300);
  const std::atomic<bool> interrupted = true;
  const Settings settings{.interrupt = &interrupted};
  const auto check = [](const auto& result) {
    CHECK(result.statistics.stop_reason == StopReason::interrupt);
    CHECK(result.statistics.nodes == 0);
  };
  const Scratch scratch;
  check(solve(large, settings));
  check(count(large, settings));
  check(count(large, settings, {.memo = Memo::always}));
  check(count(large, settings, {.part = {1, 2}}));
  check(count(large, settings, {.checkpoint = scratch.path("saved")}));
  check(best(large, settings));
  check(sample(large, settings));
  check(estimate(large, settings));
}

TEST_CASE("no cover is delivered after an interrupt", "[solver]") {
  const Problem problem = latin_squares(5);
  std::atomic<bool> interrupted = false;
  const auto interrupt = [&](auto /*cover*/) { return interrupted = true; };
  const Settings settings{.interrupt = &interrupted};
  const auto check = [&](const Result<std::uint64_t>& result) {
    CHECK(result.status == Status::stopped);
    CHECK(result.value == 1);
    interrupted = false;
  };
  check(for_each(problem, interrupt, settings));
  check(for_each_draw(problem, interrupt, settings, {.samples = max_samples}));
  check(for_each_draw(problem, interrupt, settings, {.samples = 1000, .memory_limit = 1}));
}

}  // namespace dlx::test
