#include "support/catch.hpp"
#include "support/oracle.hpp"

#include <dlx/json.hpp>
#include <dlx/puzzles/graph.hpp>
#include <dlx/puzzles/queens.hpp>
#include <dlx/puzzles/tiling.hpp>
#include <dlx/scoring/scorer.hpp>
#include <dlx/solver.hpp>
#include <dlx/sudoku/solve.hpp>
#include <dlx/threads.hpp>
#include <dlx/top.hpp>
#include <dlx/verify.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace dlx::test {
namespace {

static_assert(std::ranges::input_range<Covers>);

std::vector<Cover> pulled(Covers range) {
  std::vector<Cover> covers;
  for (const Cover& cover : range) std::ranges::sort(covers.emplace_back(cover));
  CHECK(range.result().status == Status::complete);
  CHECK(range.result().value == covers.size());
  std::ranges::sort(covers);
  return covers;
}

/// Counts its calls in itself, and interrupts the search at the second.
struct ProgressCounter {
  void operator()(const Progress& /*progress*/) { *interrupt = ++calls >= 2; }

  std::atomic<bool>* interrupt;
  int calls = 0;
};

}  // namespace

TEST_CASE("a solver answers as brute force does, whatever it was asked before", "[api]") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Solver solver(random_case(seed, 9).first);
    const Problem& problem = solver.problem();
    Random random(seed);
    for (Settings settings : every_way()) {
      for (OptionId option = 0; option < problem.option_count(); ++option) {
        if (random.below(8) == 0) settings.forbid.push_back(option);
        if (random.below(20) == 0 && problem.has_primary(option)) settings.force.push_back(option);
      }
      INFO("seed " << seed << ", " << describe(settings));
      const std::vector<Cover> covers = brute_force(problem, settings);
      REQUIRE(solver.count(settings).value == covers.size());
      REQUIRE(solver.for_each([](auto /*cover*/) { return true; }, settings).value ==
              covers.size());
      REQUIRE((pulled(solver.covers(settings)) == covers));
      REQUIRE(solver.best(settings).value.bound == best(problem, settings).value.bound);
      REQUIRE((solver.sample(settings).value == sample(problem, settings).value));
      REQUIRE(solver.solve(settings).value.has_value() == !covers.empty());
      if (settings.threads == 1)
        REQUIRE((solver.solve(settings).value == Solver(problem).solve(settings).value));
    }
  }
}

TEST_CASE("several threads may ask one solver", "[api][threads]") {
  const Solver solver(puzzles::queens(8));
  std::atomic<std::uint64_t> total = 0;
  Threads threads;
  for (OptionId column = 0; column < 8; ++column)
    REQUIRE(threads.start(
        [&, column] { total += solver.count({.force = {column}}).value.to_uint64().value_or(0); }));
  threads.join();
  CHECK(total == 92);
}

TEST_CASE("a range of covers searches only as far as it is read", "[api]") {
  Covers vast(dominoes(20, 20));
  auto at = vast.begin();
  for (int i = 0; i < 1000; ++i, ++at) REQUIRE(at->size() == 200);
  CHECK(vast.result().status == Status::limit_reached);
  CHECK(vast.result().value == 1001);
  CHECK(pulled(Covers(latin_squares(5))).size() == 1344);

  Covers limited(dominoes(20, 20), {.node_limit = 1000});
  CHECK(std::ranges::distance(limited) > 0);
  CHECK(limited.result().statistics.stop_reason == StopReason::node_limit);
  CHECK(contains(error_of([&] { static_cast<void>(*limited.begin()); }), "past the end"));
}

TEST_CASE("verify agrees with the definition on random sets of options", "[api]") {
  std::size_t covers = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    const Problem problem = random_case(seed).first;
    Random random(seed);
    Cover options;
    for (OptionId option = 0; option < problem.option_count(); ++option) {
      if (random.below(5) == 0) options.push_back(option);
    }
    CAPTURE(seed);
    REQUIRE(verify(problem, options).has_value() != is_cover(problem, options));
    covers += is_cover(problem, options) && !options.empty() ? 1 : 0;
  }
  CHECK(covers > 20);
}

TEST_CASE("verify names what is broken", "[api]") {
  const Problem problem = parse("a 0:1|b | x\na x:red\nb x:blue\nb x\nx\na\n");
  const auto message = [&](const Cover& options) {
    return verify(problem, options).value().message;
  };
  CHECK(message({}) == "item 'a' is in 0 options, not 1");
  CHECK(message({4, 1, 2}) == "item 'b' is in 2 options, not 0 to 1");
  CHECK(message({0, 1}) == "item 'x' has the colors 'red' and 'blue'");
  CHECK(message({0, 2}) == "item 'x' is in 2 options, not 0 to 1");
  CHECK(message({4, 3}) == "option 3 has no primary item");
  CHECK(message({4, 4}) == "option 4 is listed twice");
  CHECK(message({5}) == "there is no option 5");
  CHECK(verify(problem, Cover{0, 1}).value().item == 2U);
}

TEST_CASE("options take names made at run time, and new costs", "[api]") {
  Problem problem = parse("a b | x\na b |5\n");
  const OptionId added = problem.add_option(std::vector<std::string>{"a", "x:red"}, 9);
  problem.add_option(std::array{"b"});
  CHECK(best(problem).value.bound == 5);
  problem.set_cost(added, 2);
  CHECK(best(problem).value.bound == 2);
}

TEST_CASE("a problem without its options keeps its items and colors", "[api]") {
  Problem problem;
  problem.add_primary("a", {2, 2});
  problem.add_secondary("x");
  for (const auto* const use : {"x:red", "x:blue", "x:blue"}) problem.add_option({"a", use});
  Problem other = problem.without_options();
  CHECK(other.option_count() == 0);
  other.add_option(problem.uses(1));
  other.add_option({"a", "x:blue"});
  other.add_option({"a", "x:green"});
  CHECK(other.color_count() == 3);
  CHECK(count(other).value == 1);
}

TEST_CASE("a failed option leaves no color behind", "[api]") {
  Problem problem = parse("a | x y\na\n");
  for (const auto* last : {"typo", "a", "x:blue", "y:", "a:red"})
    CHECK(error_of([&] { problem.add_option({"a", "x:red", last}); }) != "no error");
  CHECK(problem.color_count() == 0);
}

TEST_CASE("misuse is an error", "[api]") {
  Problem problem = parse("a | x\na x:red\n");
  Use forged = 0;
  forged.color = 7;
  const puzzles::Board board = puzzles::box_board("2x2").value();
  const std::vector<std::function<void()>> misuses{
      [&] { static_cast<void>(problem.name(2)); },
      [&] { static_cast<void>(problem.is_primary(2)); },
      [&] { static_cast<void>(problem.multiplicity(2)); },
      [&] { static_cast<void>(problem.uses(1)); },
      [&] { static_cast<void>(problem.cost(1)); },
      [&] { static_cast<void>(problem.has_primary(1)); },
      [&] { static_cast<void>(problem.color_name(forged)); },
      [&] { problem.set_cost(1, 0); },
      [] { Random(1).below(0); },
      [] { puzzles::queens(-1); },
      [] { puzzles::draw_queens(2, {4}); },
      [] {
        puzzles::matchings({{"a"}, {{0, 1}}});
      },
      [] { puzzles::Tiling({}, {}); },
      [&] {
        puzzles::Tiling(board, {{"empty", {}}});
      },
      [&] {
        puzzles::count_with_symmetry(problem, {{1, 0}}, {});
      },
      [] {
        puzzles::count_classes(puzzles::queens(4), puzzles::queens_symmetries(4), {.force = {1}});
      }};
  for (std::size_t i = 0; i < misuses.size(); ++i) {
    CAPTURE(i);
    CHECK(error_of(misuses[i]) != "no error");
  }
}

TEST_CASE("an error gives its file, line and cause", "[api]") {
  const auto parts_of = [](const std::string& text) -> std::string {
    try {
      parse(text);
    } catch (const Error& error) {
      return std::string(error.file()) + '|' + std::to_string(error.line()) + '|' +
             std::string(error.cause().substr(0, 12));
    }
    return "no error";
  };
  CHECK(parts_of("a\n\nb\n") == "in|3|unknown item");
  CHECK(parts_of("") == "in|0|the input is");
  CHECK(Error("plain").file().empty());
  CHECK(Error("plain").cause() == "plain");
}

TEST_CASE("a search says why it stopped", "[api]") {
  const std::atomic<bool> interrupted = true;
  const Problem vast = dominoes(20, 20);
  for (const auto& [settings, reason] :
       {std::pair(Settings{.time_limit = 0}, StopReason::time_limit),
        {Settings{.node_limit = 9}, StopReason::node_limit},
        {Settings{.interrupt = &interrupted}, StopReason::interrupt}}) {
    CHECK(count(vast, settings).statistics.stop_reason == reason);
    CHECK(scoring::Scorer({scoring::Method::rows})
              .best(sudoku::Grid(), settings)
              .statistics.stop_reason == reason);
    CHECK(puzzles::count_classes(puzzles::queens(20), puzzles::queens_symmetries(20), settings)
              .statistics.stop_reason == reason);
  }
  CHECK(count(dominoes(2, 2), {.node_limit = 1000}).statistics.stop_reason == StopReason::none);
}

TEST_CASE("on_progress keeps its state, and its exceptions are passed on", "[api]") {
  const Problem vast = puzzles::queens(20);
  const std::vector<std::function<void(const Settings&)>> searches{
      [&](const Settings& settings) { count(vast, settings); },
      [&](const Settings& settings) {
        puzzles::count_classes(vast, puzzles::queens_symmetries(20), settings);
      },
      [](const Settings& settings) { sudoku::count(sudoku::Grid(), settings); },
      [](const Settings& settings) {
        static_cast<void>(scoring::Scorer({scoring::Method::dlx}).best(sudoku::Grid(), settings));
      }};
  for (const auto& search : searches) {
    std::atomic<bool> interrupt = false;
    const Settings settings{.interrupt = &interrupt, .on_progress = ProgressCounter{&interrupt}};
    search(settings);
    CHECK(settings.on_progress.target<ProgressCounter>()->calls == 2);
  }
  CHECK_THROWS_AS(
      count(vast, {.on_progress = [](const Progress& /*progress*/) { throw std::bad_alloc(); }}),
      std::bad_alloc);
}

TEST_CASE("a watchdog keeps settings that are a temporary", "[api]") {
  const Watchdog watchdog(Settings{.node_limit = 5, .force = {1, 2, 3}});
  CHECK(watchdog.should_stop(5));
  CHECK(watchdog.remaining(1).force.size() == 3);
  int calls = 0;
  const Settings later =
      Watchdog({.on_progress = [&](const Progress& /*progress*/) { ++calls; }}).remaining(0);
  later.on_progress({});
  CHECK(calls == 1);
}

TEST_CASE("a top keeps the best few", "[api]") {
  Top<int, std::greater<>> top(3);
  for (const int entry : {4, 9, 1}) CHECK(!top.offer(entry));
  CHECK(top.offer(1) == 1);
  CHECK(top.offer(7) == 1);
  CHECK(top.take() == std::vector{9, 7, 4});
}

TEST_CASE("JSON is ASCII, and any text stays text", "[api]") {
  CHECK(JsonObject()
            .add("a\"", std::string("\\\n\x01\x7f\xc3\xa9\xf0\x9f\x98\x80\xff\xc3z"))
            .text() == R"({"a\"":"\\\n\u0001\u007f\u00e9\ud83d\ude00\ufffd\ufffdz"})");
  CHECK(JsonObject()
            .add("a", 2.0)
            .add("b", HUGE_VAL)
            .add("c", std::vector<std::int64_t>{-1, 2})
            .add("d", true)
            .line() == R"({"a":2.0,"b":null,"c":[-1,2],"d":true})"
                       "\n");
}

}  // namespace dlx::test
