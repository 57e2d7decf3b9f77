#include "engines/orbital/orbital.hpp"
#include "engines/orbital/tuning.hpp"
#include "solver/classes/group.hpp"
#include "solver/classes/tuning.hpp"
#include "solver/solve.hpp"
#include "support/paths.hpp"
#include "support/rankings.hpp"
#include "support/symmetric.hpp"

#include <dlx/parts.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace dlx::test {
namespace {

/// Makes tiny problems branch on orbits, in each way.
detail::Tuning orbital_tuning(std::uint64_t seed) {
  detail::Tuning tuning = eager_tuning(seed);
  tuning.change<detail::EngineTable>() = {};
  auto& values = tuning.change<detail::OrbitalTuning>();
  values.least_look = seed % 5 == 0 ? 1 : 1'000'000;
  values.look_a_use = 0;
  values.least_gain = 0;
  values.tree_to_count = {1, 0, 0, 0, 0, seed % 2 == 0 ? 1U : 24U, seed % 7 == 0 ? 8U : 1000U};
  return tuning;
}

/// Asks `orbital` alone, though its leaves go to every engine.
template <class Read>
bool ask_orbits(const Problem& problem, const Settings& settings, detail::Question::Kind kind,
                std::uint64_t seed, Paths& paths, Read read) {
  using namespace detail;
  const Setup setup = paths.setup(problem, orbital_tuning(seed));
  Context context(settings, setup.tuning, setup.trace);
  Question question{problem, kind, root_task(problem, settings)};
  const auto left = restrict_to(context, problem, question.root);
  std::optional<Objective> objective;
  if (!left) return false;
  if (kind == Question::Kind::best) {
    question.limit = 1;
    question.left = &*left;
    question.objective = &objective.emplace(context, problem, *left, query_for(seed).goal);
  }
  Findings findings(context, question);
  Root root(context, question, findings);
  const auto ask = [](Context& within, Question smaller) -> std::unique_ptr<Subsolve> {
    return std::make_unique<Solve>(within, std::move(smaller));
  };
  BoundRace race(context, findings);
  const unsigned threads = context.threads();
  const auto engine = make_orbital({context, question, findings, root, race, threads, ask});
  while (!findings.is_answered() && engine->request().state == TurnRequest::State::ready)
    engine->advance(1 + seed % 3 * 10'000);
  if (findings.is_answered()) read(findings);
  return findings.is_answered();
}

std::vector<Permutation> generators_of(const Problem& problem, const Settings& settings) {
  std::vector<Permutation> generators;
  for (const Symmetry& symmetry : symmetry_group(problem, settings).value.generators)
    generators.push_back(symmetry.options);
  return generators;
}

}  // namespace

TEST_CASE("the group is that of brute force", "[symmetry]") {
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const auto [problem, settings] = symmetric_case(seed);
    INFO("seed " << seed << '\n' << describe(settings) << '\n' << to_text(problem));
    const Group group = symmetry_group(problem, settings).value;
    if (group.order > 200 || problem.item_count() > 8) continue;
    const std::vector<Permutation> all = brute_force_symmetries(problem, settings);
    REQUIRE(group.order == all.size());
    for (const auto& [items, colors, options] : group.generators) {
      REQUIRE(std::ranges::count(all, options) > 0);
      for (OptionId option = 0; option < options.size(); ++option) {
        for (Use use : problem.uses(option)) {
          use.item = items[use.item];
          use.color = colors[use.color];
          REQUIRE(std::ranges::count(problem.uses(options[option]), use) == 1);
        }
      }
    }
    compared += group.order > 1 ? 1 : 0;
  }
  CHECK(compared > 50);
  CHECK(symmetry_group(regular_graphs(25, 2)).value.order.to_string() ==
        "15511210043330985984000000");
  CHECK(symmetry_group(Problem()).value.order == 1);
}

TEST_CASE("orbits alone counts, finds and ranks as brute force does", "[symmetry]") {
  using Kind = detail::Question::Kind;
  Paths paths;
  std::array<int, 3> answered{};
  for (std::uint64_t seed = 0; seed < 800; ++seed) {
    const auto symmetric =
        seed % 8 == 3 ? std::pair(mirrored_case(seed), Settings()) : symmetric_case(seed);
    const Problem& problem = symmetric.first;
    const Settings& settings = symmetric.second;
    INFO("seed " << seed << '\n' << describe(settings) << '\n' << to_text(problem));
    const std::vector<Cover> covers = brute_force(problem, settings);
    answered[0] += ask_orbits(problem, settings, Kind::count, seed, paths, [&](auto& findings) {
      REQUIRE(findings.at_least() == covers.size());
    });
    answered[1] += ask_orbits(problem, settings, Kind::find, seed, paths, [&](auto& findings) {
      const std::optional<Cover>& found = findings.found();
      REQUIRE(
          (found ? std::ranges::binary_search(covers, detail::sorted(*found)) : covers.empty()));
    });
    answered[2] += ask_orbits(problem, settings, Kind::best, seed, paths, [&](auto& findings) {
      require_best_of(covers, problem, {query_for(seed).goal}, {findings.take_ranking()});
    });
  }
  CHECK(std::ranges::min(answered) > 200);
  CHECK(paths.missing({"symmetry kept", "symmetry spent", "item thinned out", "twin merged",
                       "look in vain"}) == "");
}

TEST_CASE("the classes are those of brute force, by either method", "[symmetry]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const auto [problem, settings] = symmetric_case(seed);
    INFO("seed " << seed << '\n' << describe(settings) << '\n' << to_text(problem));
    const auto covers = brute_force_up_to(300, problem, settings);
    if (!covers) continue;
    const std::vector<Permutation> generators = generators_of(problem, settings);
    std::set<Cover> classes;
    for (const Cover& cover : *covers) classes.insert(least_of_class(cover, generators));
    for (const std::size_t most : {0, 2000}) {
      detail::Setup setup = paths.setup(problem);
      auto& tuning = setup.tuning.change<detail::ClassesTuning>();
      tuning.most_members = tuning.most_members_to_try = most;
      tuning.bytes_of_forms = seed % 2 * 5000;
      REQUIRE(count_classes(setup, settings, {}).value == classes.size());
      std::vector<Cover> seen;
      REQUIRE(for_each_class(setup, keeping_in(seen), settings, {}).value == classes.size());
      for (Cover& cover : seen) cover = least_of_class(cover, generators);
      REQUIRE((std::set(seen.begin(), seen.end()) == classes));
    }
  }
  CHECK(paths.missing(
            {"fixed covers counted", "uses added up", "members tried", "covers labelled"}) == "");
}

TEST_CASE("designs have their published counts and classes", "[symmetry][threads]") {
  const auto systems = count(triple_systems(13), {.threads = 2});
  CHECK(systems.value == 1197504000);
  CHECK(systems.statistics.engine == "orbital");
  CHECK(count_classes(triple_systems(13)).value == 2);
  CHECK(count(regular_graphs(12, 3)).value == 11555272575);
  CHECK(count_classes(regular_graphs(10, 3)).value == 21);
  CHECK(count(latin_squares(7)).value == 12198297600);
}

TEST_CASE("a count that starts from narrows is that of brute force", "[symmetry]") {
  Paths paths;
  const auto count_from_narrows = [&](const Problem& problem, const Settings& settings,
                                      double gain) {
    detail::Setup setup = paths.setup(problem, only({"backtracking", "orbital"}, eager_tuning(1)));
    auto& tuning = setup.tuning.change<detail::OrbitalTuning>();
    tuning.budget_share = tuning.budget_share_once_found = tuning.looks_a_member =
        tuning.priority_of_look = tuning.most_priority = 1e6;
    tuning.least_look = 0;
    tuning.least_order_for_narrows = 2;
    tuning.leaves_worth_narrows = tuning.least_gain = 0;
    tuning.gain_of_narrows = gain;
    return count(setup, settings, {}).value;
  };
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto [problem, settings] = symmetric_case(seed);
    INFO("seed " << seed << '\n' << describe(settings) << '\n' << to_text(problem));
    REQUIRE(count_from_narrows(problem, settings, 0) == brute_force(problem, settings).size());
  }
  CHECK(count_from_narrows(latin_squares(6), {}, 0) == 1'128'960);
  CHECK(paths.missing({"narrows found"}) == "");
}

TEST_CASE("the classes of a ring's matchings are its bracelets", "[symmetry]") {
  Problem ring;
  for (int place = 0; place < 12; ++place) ring.add_primary(std::to_string(place));
  for (ItemId place = 0; place < 12; ++place) {
    ring.add_option({place});
    ring.add_option({place, (place + 1) % 12});
  }
  std::set<Cover> classes;
  for (const Cover& cover : brute_force(ring))
    classes.insert(least_of_class(cover, generators_of(ring, {})));
  CHECK(count_classes(ring).value == classes.size());
}

TEST_CASE("a symmetric count goes on from checkpoints", "[symmetry]") {
  const Scratch scratch;
  const Problem problem = triple_systems(13);
  const CountQuery query{.checkpoint = scratch.path("saved")};
  const auto has_multiples = [&] { return contains(read_file(query.checkpoint), "weights"); };
  detail::Setup setup{problem};
  setup.tuning.change<detail::OrbitalTuning>().tree_to_count.leaves_to_branch_a_use = 5000;
  Result<BigCount> counted;
  // It must stop between branching and the end. One kernel takes the same steps on any processor.
  for (std::uint64_t nodes = 1000; counted.value == 0 || !has_multiples(); nodes += nodes / 16) {
    counted = count(setup, {.kernel = Kernel::portable, .node_limit = nodes}, query);
    REQUIRE(counted.status == Status::stopped);
  }
  for (bool visits = true; counted.status == Status::stopped; visits = !visits) {
    const BigCount before = counted.value;
    CountQuery next = query;
    if (visits) next.memo = Memo::never;
    counted = count(problem, {.node_limit = 20'000}, next);
    REQUIRE(counted.value >= before);
  }
  CHECK(counted.value == 1197504000);
}

TEST_CASE("the parts of a symmetric count add up, by either splitter", "[symmetry]") {
  const Scratch scratch;
  for (const std::uint32_t splitter : {1, 2}) {
    const Problem problem = triple_systems(13);
    detail::Setup setup{problem};
    if (splitter == 2) setup.tuning.change<detail::SymmetryTuning>().leaves_to_split = 0;
    std::vector<PartResult> parts{label_part(problem, {}, {1, 3}, {0, Status::stopped})};
    for (std::uint32_t index = 1; index <= 3; ++index) {
      const CountQuery query{.part = {index, 3},
                             .checkpoint = scratch.path(std::to_string(10 * splitter + index))};
      count(setup, {.node_limit = 1}, query);
      parts.push_back(label_part(problem, {}, query.part, count(problem, {}, query)));
      CHECK(parts.back().splitter == splitter);
    }
    CHECK(merge(parts).value == 1197504000);
    CHECK(merge(parts).status == Status::complete);
  }
}

TEST_CASE("the symmetric splitter keeps its shares", "[slow]") {
  const auto first = count(regular_graphs(18, 3), {}, {.part = {1, 2}});
  const auto second = count(regular_graphs(18, 3), {}, {.part = {2, 2}});
  CHECK(first.statistics.splitter == 2);
  CHECK(first.value.to_string() == "121072377874263816000");
  CHECK((first.value + second.value).to_string() == "187747837889699887800");
}

TEST_CASE("our refinement gives the groups and classes that nauty's own does", "[symmetry]") {
  Paths paths;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const auto [problem, settings] = symmetric_case(seed);
    CAPTURE(seed);
    detail::Setup setup = paths.setup(problem, orbital_tuning(seed));
    setup.tuning.change<detail::SymmetryTuning>().most_vertices_for_nauty_to_refine = 0;
    setup.tuning.change<detail::ClassesTuning>().most_members =
        0;  // So that canonical forms tell the classes apart.
    detail::Context context(settings, setup.tuning, setup.trace);
    REQUIRE(find_group(context, problem, detail::root_task(problem, settings)).order ==
            symmetry_group(problem, settings).value.order);
    const auto covers = brute_force_up_to(300, problem, settings);
    if (!covers) continue;
    std::set<Cover> classes;
    const std::vector<Permutation> generators = generators_of(problem, settings);
    for (const Cover& cover : *covers) classes.insert(least_of_class(cover, generators));
    REQUIRE(count_classes(setup, settings, {}).value == classes.size());
  }
  CHECK(paths.missing({"refined in n log n", "covers labelled"}) == "");
}

TEST_CASE("a long path and thousands of interchangeable items have their groups", "[slow]") {
  CHECK(symmetry_group(dominoes(1, 100'000)).value.order == 2);
  CHECK(symmetry_group(dominoes(1, 100'000), {.time_limit = 0}).status == Status::stopped);
  Problem alike;
  BigCount orders = 1;
  std::vector<Use> all;
  for (std::uint64_t item = 1; item <= 2600; ++item) {
    all.emplace_back(alike.add_primary(std::to_string(item)));
    orders *= item;
  }
  alike.add_option(all);
  CHECK(symmetry_group(alike).value.order == orders);
}

TEST_CASE("searches for symmetry keep to their limits", "[symmetry]") {
  const Problem problem = triple_systems(19);
  for (const Settings& settings : {Settings{.time_limit = 0}, Settings{.node_limit = 5}}) {
    CHECK(symmetry_group(problem, settings).status == Status::stopped);
    CHECK(count_classes(problem, settings).status == Status::stopped);
  }
  const auto first = for_each_class(regular_graphs(10, 3), [](auto /*cover*/) { return false; });
  CHECK(first.value == 1);
  CHECK(first.status == Status::limit_reached);
  CHECK(contains(error_of([] {
                   count_classes(dominoes(2, 2), {}, {std::vector<Permutation>{{0, 0, 1, 2}}});
                 }),
                 "another problem"));
}

}  // namespace dlx::test
