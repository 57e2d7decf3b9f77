#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"

#include <dlx/puzzles/queens.hpp>

#include <dlx/count.hpp>

#include <algorithm>

namespace dlx::test {

TEST_CASE("counts past 64 bits are exact, and the method is reported", "[count]") {
  const auto result = count(dominoes(16, 16));
  CHECK(result.value.to_string() == "2444888770250892795802079170816");
  CHECK(result.statistics.memoized);
  CHECK(!count(dominoes(4, 4), {}, {.memo = Memo::never}).statistics.memoized);
}

TEST_CASE("very many independent items are counted without a long probe", "[count]") {
  Problem problem;
  BigCount expected = 1;
  for (int i = 0; i < 20'000; ++i) {
    const ItemId item = problem.add_primary("i" + std::to_string(i));
    problem.add_option({item});
    problem.add_option({item});
    if (i % 50 == 0) expected *= 1ULL << 50;
  }
  CHECK((count(problem).value == expected));
}

TEST_CASE("a vast count that a search takes for a small one is still memoized",
          "[count][threads]") {
  // Each gate is half of the tree by its share, and the color keeps the problem in one piece.
  constexpr int gates = 20;
  Problem problem;
  const Use link = problem.colored(problem.add_secondary("link"), "red");
  for (int i = 0; i < gates; ++i) {
    const ItemId gate = problem.add_primary("gate" + std::to_string(i));
    const ItemId lock = problem.add_primary("lock" + std::to_string(i));
    const ItemId key = problem.add_secondary("key" + std::to_string(i));
    problem.add_option({gate, link});
    problem.add_option({gate, key});
    for (int copy = 0; copy < 2; ++copy) problem.add_option({lock, key});
  }
  const Problem board = dominoes(10, 10);
  const auto first = static_cast<ItemId>(problem.item_count());
  for (ItemId item = 0; item < board.item_count(); ++item) problem.add_primary(board.name(item));
  for (OptionId option = 0; option < board.option_count(); ++option) {
    const auto cells = board.uses(option);
    problem.add_option({first + cells[0].item, first + cells[1].item, link});
  }
  const auto result = count(problem, {.threads = 2});
  CHECK(result.value == BigCount(258'584'046'368) * (1 << gates));
  CHECK(result.statistics.memoized);
}

TEST_CASE("independent parts multiply", "[count]") {
  const Problem queens = puzzles::queens(10);
  const Problem problem = side_by_side(
      {queens, parse("0:2|a | x\na x:1\na x:1\na x:2\n"), queens, queens, queens, dominoes(2, 3)});
  const auto result = count(problem);
  CHECK(result.value == BigCount(724) * 724 * 724 * 724 * 5 * 3);
  CHECK(result.statistics.engine == "components");
  CHECK(count(side_by_side({queens, queens, queens, dominoes(7, 7)})).value == 0);
}

TEST_CASE("a limit is reported only when it is reached", "[count][threads]") {
  for (const Memo memo : {Memo::never, Memo::automatic, Memo::always}) {
    for (const std::uint64_t limit : {1, 2, 6727, 6728, 6729}) {
      const auto result = count(dominoes(6, 6), {.threads = 2}, {.limit = limit, .memo = memo});
      CHECK(result.value == std::min<std::uint64_t>(limit, 6728));
      CHECK(result.status == (limit <= 6728 ? Status::limit_reached : Status::complete));
    }
  }
}

TEST_CASE("samples of a lopsided problem are uniform", "[count]") {
  // Of the two options of "a", one leads to a single cover and the other to 27.
  const Problem problem = parse("a b c d\na b c d\na\nb\nb\nb\nc\nc\nc\nd\nd\nd\n");
  const std::vector<Cover> covers = brute_force(problem);
  constexpr double one_in_a_thousand = 55.5;  // For 27 degrees of freedom.
  for (const std::uint64_t memory : {std::uint64_t{1} << 30, std::uint64_t{1}}) {
    const auto drawn = sample(problem, {}, {5600, 1, memory});
    REQUIRE(drawn.statistics.memoized == (memory > 1));
    REQUIRE(drawn.value.size() == 5600);
    CHECK(chi_squared(covers, drawn.value) < one_in_a_thousand);
  }
  Random random(1);
  std::vector<Cover> by_even_branches(5600);
  for (Cover& draw : by_even_branches)
    draw = covers[random.below(2) == 0 ? 0 : 1 + random.below(27)];
  CHECK(chi_squared(covers, by_even_branches) > 10 * one_in_a_thousand);
}

TEST_CASE("sampling reaches every cover of random problems, and nothing else", "[count]") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const auto [problem, settings] = random_case(seed);
    const std::vector<Cover> covers = brute_force(problem, settings);
    if (covers.size() > 20) continue;
    auto drawn = sample(problem, settings, {400, seed}).value;
    std::ranges::sort(drawn);
    drawn.erase(std::unique(drawn.begin(), drawn.end()), drawn.end());
    CAPTURE(seed);
    REQUIRE((drawn == covers));
  }
}

TEST_CASE("a seed gives the same samples in every way of searching", "[count][threads]") {
  const Problem problem = dominoes(4, 6);
  for (const std::uint64_t memory : {std::uint64_t{1} << 30, std::uint64_t{1}}) {
    const auto expected = sample(problem, {}, {5, 7, memory}).value;
    for (const Settings& settings : every_way())
      CHECK((sample(problem, settings, {5, 7, memory}).value == expected));
    CHECK((sample(problem, {}, {5, 8, memory}).value != expected));
  }
  CHECK(is_cover(dominoes(12, 14), sample(dominoes(12, 14)).value.at(0)));
}

TEST_CASE("an estimate is near the count", "[count]") {
  const auto ratio =
      static_cast<double>(estimate(dominoes(8, 8), {}, {0.5}).value.covers / 12988816);
  CHECK(ratio > 0.4);
  CHECK(ratio < 2.5);
  CHECK(estimate(parse("a b\na\n")).value.covers == 0);
}

TEST_CASE("big counts do arithmetic", "[count]") {
  BigCount value = BigCount::parse("018446744073709551616");
  CHECK(value == BigCount(1ULL << 32) * (1ULL << 32));
  CHECK(value > ~0ULL);
  CHECK(!value.to_uint64());
  CHECK((value -= 1).to_uint64().value() == ~0ULL);
  CHECK(BigCount().to_uint64().value() == 0);
  CHECK((value /= 5).to_string() == "3689348814741910323");
  CHECK(contains(error_of([] { BigCount::parse("1e3"); }), "not a count"));
}

TEST_CASE("sums, products and quotients of any length agree with each other", "[count]") {
  Random random(1);
  const auto number = [&] {
    std::vector<std::uint64_t> words(random.below(2) == 0 ? random.below(4) : random.below(200));
    for (std::uint64_t& word : words) word = random.below(3) == 0 ? ~0ULL : random.word();
    return BigCount::from_words(words);
  };
  for (int round = 0; round < 200; ++round) {
    const BigCount a = number();
    const BigCount b = number() + 1;
    const std::uint64_t small = 1 + random.below(1ULL << 32);
    REQUIRE((((a + b) -= b) == a));
    REQUIRE((((a * b + b) /= b) == a + 1));
    REQUIRE((((a * small + (small - 1)) /= small) == a));
    REQUIRE((a + b > a && BigCount::parse(a.to_string()) == a));
  }
}

}  // namespace dlx::test
