#include "support/catch.hpp"
#include "support/oracle.hpp"

#include <dlx/puzzles/queens.hpp>

#include <dlx/count.hpp>
#include <dlx/parts.hpp>

#include <fstream>
#include <sstream>

namespace dlx::test {
namespace {

std::vector<PartResult> count_parts(const Problem& problem, std::uint32_t parts,
                                    const Settings& base = {}) {
  std::vector<PartResult> results;
  const std::vector<Settings> ways = every_way(base);
  for (std::uint32_t index = 1; index <= parts; ++index) {
    const Settings& settings = ways[index % ways.size()];
    const CountQuery query{.memo = index % 3 == 0 ? Memo::always : Memo::never,
                           .part = {index, parts}};
    std::istringstream json(
        to_json(label_part(problem, settings, query.part, count(problem, settings, query))));
    results.push_back(read_part_results(json, "part" + std::to_string(index)).at(0));
  }
  return results;
}

std::string fixture(const std::string& name) { return DLX_TESTS "/fixtures/version-1/" + name; }

}  // namespace

TEST_CASE("the parts of random problems add up to the count of brute force", "[parts]") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const auto [problem, settings] = random_case(seed);
    CAPTURE(seed);
    REQUIRE(merge(count_parts(problem, 2 + seed % 4, settings)).value ==
            brute_force(problem, settings).size());
  }
}

TEST_CASE("merging refuses what does not add up, by name", "[parts]") {
  const Problem problem = puzzles::queens(8);
  const std::vector<PartResult> whole = count_parts(problem, 4);
  std::vector<PartResult> parts = whole;
  parts.push_back(whole[1]);
  CHECK(merge(parts).value == 92);
  parts.back().count += 1;
  CHECK(contains(error_of([&] { merge(parts); }), "disagree about part 2"));
  parts.back() = count_parts(problem, 5)[4];
  CHECK(contains(error_of([&] { merge(parts); }), "part5:1 is of another split"));
  parts.back() = count_parts(problem, 4, {.forbid = {0}})[0];
  CHECK(contains(error_of([&] { merge(parts); }), "another problem"));
  CHECK(contains(error_of([&] {
                   merge(std::vector{whole[0], whole[1], whole[3]});
                 }),
                 "part 3 of 4"));

  parts = whole;
  parts[2].status = Status::stopped;
  parts[2].count -= 2;
  CHECK(merge(parts).status == Status::stopped);
  CHECK(merge(parts).value == 90);
  parts.push_back(whole[2]);
  CHECK(merge(parts).status == Status::complete);
  CHECK(merge(parts).value == 92);
}

TEST_CASE("a count resumed in small steps, each in another way, ends exact", "[parts][threads]") {
  const Scratch scratch;
  Random random(3);
  const std::vector<Settings> ways = every_way();
  for (const Problem& problem :
       {puzzles::queens(9), random_problem(random, {6, 3, 30, 3, true, true})}) {
    BigCount total;
    for (const std::uint32_t index : {1, 2}) {
      CountQuery query{.part = {index, 2},
                       .checkpoint = scratch.path(std::to_string(random.word()))};
      Result<BigCount> result{0, Status::stopped};
      for (int step = 0; result.status == Status::stopped; ++step) {
        REQUIRE(step < 5000);
        Settings settings = ways[random.below(ways.size())];
        settings.node_limit = 1 + random.below(300);
        query.memo = static_cast<Memo>(random.below(3));
        result = count(problem, settings, query);
      }
      const auto again = count(problem, {}, query);
      CHECK(again.statistics.nodes == 0);
      CHECK(again.value == result.value);
      total += result.value;
    }
    CHECK(total == brute_force(problem).size());
  }
}

TEST_CASE("a checkpoint saved while threads run holds exactly the work left", "[parts][threads]") {
  const Scratch scratch;
  const Problem problem = dominoes(8, 8);
  std::atomic<bool> has_copy = false;
  const auto copy = [&](const Progress& /*progress*/) {
    scratch.write("copy", read_file(scratch.path("live")));
    has_copy = true;
  };
  count(problem,
        {.threads = 3, .engine = Engine::links, .interrupt = &has_copy, .on_progress = copy},
        {.memo = Memo::never,
         .checkpoint = scratch.path("live"),
         .seconds_between_checkpoints = 0.01});
  REQUIRE(has_copy);
  CHECK(count(problem, {}, {.checkpoint = scratch.path("copy")}).value == 12988816);
}

TEST_CASE("a damaged checkpoint is refused and left alone", "[parts]") {
  const Scratch scratch;
  const Problem problem = puzzles::queens(8);
  const CountQuery query{.memo = Memo::never, .checkpoint = scratch.path("saved")};
  count(problem, {.node_limit = 100}, query);
  const std::string good = read_file(query.checkpoint);
  const auto is_refused = [&](const std::string& content) {
    scratch.write("saved", content);
    return contains(error_of([&] { count(problem, {}, query); }), "saved: cannot resume") &&
           read_file(query.checkpoint) == content;
  };
  for (std::size_t at = 0; at + 1 < good.size(); ++at) {
    CAPTURE(at);
    REQUIRE(is_refused(good.substr(0, at)));
    std::string altered = good;
    altered[at] ^= 1;
    REQUIRE(is_refused(altered));
  }
  CHECK(is_refused(std::string(100'000, '[')));
  scratch.write("saved", good);
  CHECK(contains(error_of([&] { count(puzzles::queens(9), {}, query); }), "another problem"));
  CHECK(contains(error_of([&] {
                   count(problem, {}, {.part = {1, 2}, .checkpoint = query.checkpoint});
                 }),
                 "part 1/1"));
  CHECK(count(problem, {}, query).value == 92);
}

// Users keep such files. The fixtures must never be made again.
TEST_CASE("files of format version 1 still open", "[parts]") {
  const Problem problem = parse(read_file(fixture("problem.dlx")));
  const std::size_t expected = brute_force(problem).size();
  const Scratch scratch;
  for (const auto* name : {"stopped.checkpoint", "finished.checkpoint"}) {
    CHECK(count(problem, {}, {.checkpoint = scratch.write(name, read_file(fixture(name)))}).value ==
          expected);
  }
  std::ifstream file(fixture("parts.json"));
  std::vector<PartResult> parts = read_part_results(file, "parts.json");
  CHECK(merge(parts).value == expected);

  // A part counted today must agree with the stored one, unless the splitter's version has gone up.
  for (const PartResult& fresh : count_parts(problem, 3)) parts.push_back(fresh);
  CHECK(merge(parts).value == expected);
  const CountQuery second{
      .part = {2, 3}, .checkpoint = scratch.write("part", read_file(fixture("part-2.checkpoint")))};
  CHECK(count(problem, {}, second).value == parts[1].count);
}

TEST_CASE("checkpoints of versions 2 and 3, and parts of splitter 2, still open", "[parts]") {
  struct Stored {
    std::string version;
    Memo memo;
    std::uint32_t splitter;
    std::string covers;
  };
  const Scratch scratch;
  // Three of 25 groups of four, and the labelled cubic graphs on 18 vertices.
  for (const Stored& stored : {Stored{"2", Memo::never, 1, "147200"},
                               Stored{"3", Memo::automatic, 2, "187747837889699887800"}}) {
    const std::string folder = DLX_TESTS "/fixtures/version-" + stored.version + '/';
    const Problem problem = parse(read_file(folder + "problem.dlx"));
    std::ifstream file(folder + "parts.json");
    std::vector<PartResult> parts = read_part_results(file, "parts.json");
    CHECK(parts.at(1).splitter == stored.splitter);
    CHECK(merge(parts).value.to_string() == stored.covers);

    const std::string saved = read_file(folder + "part-2.checkpoint");
    REQUIRE(contains(saved, "\"version\":" + stored.version));
    const CountQuery second{.part = {2, 3}, .checkpoint = scratch.write("saved", saved)};
    CHECK(count(problem, {}, second).value == parts[1].count);
    const CountQuery third{.memo = stored.memo, .part = {3, 3}};
    parts.push_back(label_part(problem, {}, third.part, count(problem, {}, third)));
    CHECK(merge(parts).value.to_string() == stored.covers);
  }
}

}  // namespace dlx::test
