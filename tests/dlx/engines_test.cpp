// The table of engines. Each row is tested for all that it claims, so a new one needs no new test.
#include "engines/consistency/tuning.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"
#include "support/rankings.hpp"
#include "support/shapes.hpp"
#include "support/weighted.hpp"

#include <dlx/puzzles/queens.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>

namespace dlx::test {
namespace {

using detail::EngineContext;
using detail::EngineSpec;
using detail::Feature;
using detail::TurnRequest;
using detail::Work;
using Asked = detail::Question::Kind;

constexpr std::array all_kinds{Asked::find, Asked::list,   Asked::count,
                               Asked::best, Asked::sample, Asked::tally};

/// Stands in for the engine of one row, and notes what it is given.
class Spy : public detail::Engine {
 public:
  static inline EngineSpec row;
  static inline std::array<std::atomic<int>, all_kinds.size()> turns;
  static inline std::atomic<int> unsupported;

  static std::unique_ptr<Engine> make(const EngineContext& env) {
    unsupported += row.supports.has_all(detail::features_of(env.question.problem)) ? 0 : 1;
    auto engine = row.make(env);
    return engine ? std::make_unique<Spy>(env.question.kind, std::move(engine)) : nullptr;
  }

  Spy(Asked kind, std::unique_ptr<Engine> engine) : kind_(kind), engine_(std::move(engine)) {}
  [[nodiscard]] TurnRequest request() const override { return engine_->request(); }
  Work advance(Work budget) override {
    ++turns.at(static_cast<std::size_t>(kind_));
    return engine_->advance(budget);
  }

 private:
  Asked kind_;
  std::unique_ptr<Engine> engine_;
};

/// The spy opens, and the engines of last resort finish what it cannot.
detail::Tuning led_by_spy(std::uint64_t seed) {
  detail::Tuning tuning = only({"backtracking", "two-pass", "presolve"}, eager_tuning(seed));
  std::vector<EngineSpec>& rows = tuning.change<detail::EngineTable>().rows;
  std::erase_if(rows, [](const EngineSpec& row) { return row.name == Spy::row.name; });
  rows.insert(rows.begin(), Spy::row)->make = Spy::make;
  return tuning;
}

void require_answers(const detail::Setup& setup, const Settings& settings, const BestQuery& ranked,
                     const std::vector<Cover>& covers) {
  const auto is_cover = [&](const Cover& cover) {
    return std::ranges::binary_search(covers, detail::sorted(cover));
  };
  const std::optional<Cover> found = solve(setup, settings).value;
  REQUIRE((found ? is_cover(*found) : covers.empty()));

  std::vector<Cover> listed;
  for_each(setup, keeping_in(listed), settings);
  std::ranges::sort(listed);
  REQUIRE((listed == covers));

  REQUIRE(count(setup, settings, {}).value == covers.size());
  require_best_of(covers, setup.problem, ranked, best(setup, settings, ranked));

  const std::vector<Cover> drawn = sample(setup, settings, {.samples = 3}).value;
  REQUIRE(drawn.size() == (covers.empty() ? 0 : 3));
  REQUIRE(std::ranges::all_of(drawn, is_cover));

  std::map<Cost, BigCount> by_cost;
  for (const Cover& cover : covers) by_cost[cost_of(setup.problem, cover)] += 1;
  std::map<Cost, BigCount> tallied;
  for (const auto& [cost, number] : tally(setup, settings, {By::cost}).value)
    tallied[cost] = number;
  REQUIRE((tallied == by_cost));
}

/// The example of "Adding an engine" in docs/architecture.md.
class AllOptions : public detail::Engine {
 public:
  explicit AllOptions(const EngineContext& env) : env_(env) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_tried_) return {TurnRequest::State::retired};
    return {.budget_share = TurnRequest::no_limit};
  }

  Work advance(Work /*budget*/) override {
    has_tried_ = true;
    const Problem& problem = env_.question.problem;
    std::vector<std::uint32_t> uses(problem.item_count());
    Cover all;
    for (OptionId option = 0; option < problem.option_count(); ++option) {
      if (!problem.has_primary(option)) continue;
      all.push_back(option);
      for (const Use use : problem.uses(option)) ++uses[use.item];
    }
    bool is_cover = env_.question.root.empty();
    for (ItemId item = 0; item < uses.size(); ++item)
      is_cover = is_cover && uses[item] <= 1 && uses[item] >= problem.multiplicity(item).least;
    if (is_cover) env_.findings.offer(all);
    return problem.use_count();
  }

 private:
  EngineContext env_;
  bool has_tried_ = false;
};

std::unique_ptr<detail::Engine> make_all_options(const EngineContext& env) {
  return std::make_unique<AllOptions>(env);
}

Problem with_costs(Problem problem) {
  Random random(1);
  for (OptionId option = 0; option < problem.option_count(); ++option)
    problem.set_cost(option, static_cast<Cost>(random.below(100)));
  return problem;
}

}  // namespace

TEST_CASE("each engine agrees with brute force on all that its row claims", "[engines][threads]") {
  for (const EngineSpec& row : detail::all_engines()) {
    if (row.make == nullptr) continue;
    Spy::row = row;
    for (auto& turns : Spy::turns) turns = 0;
    for (std::uint64_t seed = 0; seed < 26; ++seed) {
      auto [problem, settings] = random_case(seed, 20);
      if (Random random(seed); seed >= 24) {  // Some engines take no other shape.
        problem =
            seed == 25 ? random_packing(random, 8, 40, 9) : random_locations(random, 3, 3, 70, 9);
        settings = {};
      }
      const auto covers = brute_force_up_to(300, problem, settings);
      if (!covers) continue;
      INFO(row.name << ", seed " << seed << '\n' << to_text(problem));
      settings.threads = seed % 4 == 0 ? 2 : 1;
      require_answers({problem, led_by_spy(seed)}, settings,
                      seed < 24 ? query_for(seed) : BestQuery{}, *covers);
    }
    for (const Asked kind : all_kinds) {
      INFO(row.name << ", question " << static_cast<int>(kind));
      CHECK((Spy::turns.at(static_cast<std::size_t>(kind)) > 0) == row.answers.has(kind));
    }
    CHECK(Spy::unsupported == 0);
  }
}

TEST_CASE("an engine that is added gets only the questions and features of its row", "[engines]") {
  detail::Tuning tuning;
  std::vector<EngineSpec>& rows = tuning.change<detail::EngineTable>().rows;
  rows.insert(rows.begin(), EngineSpec{"all-options", {Asked::find}, {}, make_all_options});
  const auto finder_of = [&](const std::string& text) {
    const Problem problem = parse(text);
    const auto found = solve(detail::Setup{problem, tuning}, {});
    REQUIRE(found.value);
    return found.statistics.engine;
  };
  CHECK(finder_of("a b c\na b\nc\n") == "all-options");
  CHECK(finder_of("a b\na\nb\na b\n") != "all-options");
  CHECK(finder_of("a b | x\na x:1\nb\n") == "backtracking");
  CHECK(finder_of("a 0:1|b\na\nb\n") == "backtracking");
  const Problem plain = parse("a\na\n");
  CHECK(count(detail::Setup{plain, tuning}, {}, {}).statistics.engine == "backtracking");
}

TEST_CASE("a feature that is not supported is refused by name", "[engines]") {
  const Problem problem = parse("2|a | x\na x:1\na x:1\n");
  const auto refusal = [&](detail::Features supported) {
    return error_of([&] { detail::require_support(problem, supported, "it"); });
  };
  CHECK(refusal({Feature::multiplicities}) == "it does not support colors");
  CHECK(refusal({Feature::colors}) == "it does not support multiplicities");
  CHECK_NOTHROW(detail::require_support(problem, {Feature::colors, Feature::multiplicities}, "it"));
}

TEST_CASE("engines can be left out by name", "[engines]") {
  const Problem problem = dominoes(4, 4);
  CHECK(count(problem).statistics.engine == "backtracking");
  const auto counted = count(problem, {.without = {"backtracking"}});
  CHECK(counted.value == 36);
  CHECK(counted.statistics.engine != "backtracking");
  CHECK(contains(error_of([&] { count(problem, {.without = {"magic"}}); }),
                 "no engine is called 'magic'; there are backtracking, "));
  CHECK(contains(
      error_of([&] { count(problem, {.without = {"backtracking"}}, {.memo = Memo::never}); }),
      "no engine is left"));
}

// A refactoring keeps these numbers. A change of heuristic updates them and says why. Another
// processor or standard library may round or break ties in its own way.
#if defined(__x86_64__) && defined(__GLIBCXX__) && !defined(__FMA__)
TEST_CASE("each engine has its recorded node count", "[engines]") {
  const Problem queens = puzzles::queens(8);
  const Problem squares = with_costs(latin_squares(10));
  const Problem board = mutilated_board(10);
  const Problem two_boards = side_by_side({dominoes(6, 8), dominoes(6, 6)});
  const Settings portable{.kernel = Kernel::portable};
  std::map<std::string_view, std::uint64_t> nodes;
  const auto with = [](const Problem& problem, std::initializer_list<std::string_view> names) {
    detail::Setup setup{problem, only(names)};
    setup.tuning.change<detail::ConsistencyTuning>().least_edge = 0;  // Or it would retire.
    return setup;
  };
  const auto record = [&](std::string_view engine, const auto& result) {
    CHECK(result.statistics.engine == engine);
    nodes[engine] = result.statistics.nodes;
  };
  const auto go_on = [](std::span<const OptionId> /*cover*/) { return true; };
  for (const std::string_view engine : {"backtracking", "cdcl", "cdcl-bp"})
    record(engine, for_each(with(queens, {engine}), go_on, portable));
  record("consistency", count(with(queens, {"consistency"}), portable, {}));
  record("local-search", solve(with(puzzles::queens(50), {"local-search"}), portable));
  for (const std::string_view engine : {"farkas", "modular"})
    record(engine, solve(with(board, {engine}), portable));
  for (const std::string_view engine : {"lagrangian", "branch-and-cut"})
    record(engine, best(with(squares, {engine}), portable, {}));
  record("tree-dp", count(with(two_boards, {"tree-dp"}), portable, {}));
  record("components", count(with(two_boards, {"backtracking", "components"}), portable, {}));
  record("orbital", count(with(latin_squares(6), {"backtracking", "orbital"}), portable, {}));
  record("two-pass", sample(with(queens, {"backtracking", "two-pass"}), portable, {}));
  Random random(1);
  const Problem equations = random_equations(random, 3, 24, 100);
  for (const std::string_view engine : {"lattice", "meet-in-the-middle"})
    record(engine, solve(with(equations, {engine}), portable));
  record("knapsack",
         best(with(random_knapsacks(random, 1, 100, 1000), {"knapsack"}), portable, {}));
  record("branch-and-price",
         best(with(random_assignment(random, 5, 40, 50), {"branch-and-price"}), portable, {}));
  record("clique", best(with(random_packing(random, 80, 30, 9), {"clique"}), portable, {}));
  record("facility",
         best(with(random_locations(random, 40, 60, 100, 1000, Multiplicity{4, 4}), {"facility"}),
              portable, {}));
  record("min-cost-flow",
         best(with(random_matching(random, 50, 900, 100, true), {"min-cost-flow"}), portable, {}));
  // These prove nothing, so their signature is the cost that they have reached.
  const Problem covering = random_covering(random, 300, 600, 12, 1, 100);
  nodes["row-weighting"] = static_cast<std::uint64_t>(
      best(with(covering, {"row-weighting"}), {.node_limit = 1000}, {}).value.covers.at(0).cost);
  const auto improved = best(with(squares, {"backtracking", "lns"}),
                             {.kernel = Kernel::portable, .node_limit = 1'000'000}, {});
  nodes["lns"] = static_cast<std::uint64_t>(improved.value.covers.at(0).cost);

  const std::map<std::string_view, std::uint64_t> recorded{
      {"backtracking", 778},   {"consistency", 388},
      {"cdcl", 606},           {"local-search", 67},
      {"farkas", 8},           {"modular", 5},
      {"cdcl-bp", 908},        {"lagrangian", 1181},
      {"branch-and-cut", 166}, {"lns", 2759},
      {"components", 1028190}, {"tree-dp", 753},
      {"orbital", 373532},     {"two-pass", 1564},
      {"lattice", 1197},       {"meet-in-the-middle", 19},
      {"knapsack", 16},        {"branch-and-price", 72},
      {"clique", 1379},        {"facility", 11},
      {"min-cost-flow", 68},   {"row-weighting", 707}};
  for (const EngineSpec& row : detail::all_engines()) {
    INFO(row.name);
    if (row.make != nullptr) CHECK(nodes.at(row.name) == recorded.at(row.name));
  }
}
#endif

}  // namespace dlx::test
