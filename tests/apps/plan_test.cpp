#include "support/calls.hpp"

#include "plan/model.hpp"

#include <dlx/count.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace dlx::test {
namespace {

plan::Table table_of(const std::string& text) {
  std::istringstream input(text);
  return plan::read_table(input, "in");
}

struct Offer {
  std::size_t person = 0;
  std::size_t shift = 0;
  Cost tenths = 0;
};

/// The total of every plan, in tenths: shifts want 2 or 3 rows, and people at most 2.
std::vector<Cost> totals_of(const std::vector<Offer>& offers, std::optional<Cost> penalty) {
  std::vector<Cost> totals;
  for (unsigned chosen = 0; chosen < 1U << offers.size(); ++chosen) {
    std::map<std::size_t, int> people;
    std::map<std::size_t, int> shifts;
    Cost total = 0;
    for (std::size_t i = 0; i < offers.size(); ++i) {
      const int taken = static_cast<int>(chosen >> i & 1);
      people[offers[i].person] += taken;
      shifts[offers[i].shift] += taken;
      total += taken * offers[i].tenths;
    }
    bool is_plan = std::ranges::all_of(people, [](const auto& entry) { return entry.second <= 2; });
    for (const auto& [shift, rows] : shifts) {
      is_plan = is_plan && rows <= 3 && (rows >= 2 || penalty);
      total += std::max(2 - rows, 0) * penalty.value_or(0);
    }
    if (is_plan) totals.push_back(total);
  }
  std::ranges::sort(totals);
  return totals;
}

}  // namespace

TEST_CASE("plans and their totals are those of brute force", "[puzzles]") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    std::vector<Offer> offers(4 + seed % 6);
    std::string text = "person,shift,cost\n";
    for (Offer& offer : offers) {
      offer = {static_cast<std::size_t>(random.below(3)), static_cast<std::size_t>(random.below(3)),
               static_cast<Cost>(random.below(90)) * 10 - 199};
      text += fmt::format("p{},s{},{}\n", offer.person, offer.shift,
                          plan::Decimal{offer.tenths, 1}.text());
    }
    INFO(text);
    const bool is_soft = seed % 3 != 0;
    const Goal goal = seed % 2 == 0 ? Goal::minimize : Goal::maximize;
    const plan::Table table = table_of(text);
    const std::vector<std::string> each{"shift=2:3", "person=:2"};
    const std::vector<std::string> soft(is_soft ? 1 : 0, "SHIFT=7,5");
    const plan::Model model(table, read_quotas(table, each, soft, {}), read_decimals(table, 2, {}),
                            goal);
    std::vector<Cost> totals;
    const auto ranking = best(model.problem(), {}, {goal, 1000});
    totals.reserve(ranking.value.covers.size());
    for (const RankedCover& cover : ranking.value.covers) totals.push_back(cover.cost);
    std::ranges::sort(totals);
    REQUIRE(totals == totals_of(offers, is_soft
                                            ? std::optional<Cost>(goal == Goal::minimize ? 75 : -75)
                                            : std::nullopt));
  }
}

TEST_CASE("decimals are exact, however a spreadsheet writes them", "[puzzles]") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"2,50", "2.5"},
      {"-0.05", "-0.05"},
      {".5", "0.5"},
      {"100", "100"},
      {"1e-05", "0.00001"},
      {"1,5E+03", "1500"},
      {"$1,234.50", "1234.5"},
      {"1.234,50 €", "1234.5"},
      {"1 000", "1000"},
      {"1,234,567", "1234567"},
      {"1,234", "1.234"},
      {"0.0", "0"},
      {"0.30000000000000004", "0.30000000000000004"}};
  for (const auto& [text, value] : cases) CHECK(plan::parse_decimal(text).text() == value);
  for (const char* text : {"", "x", "1.2.3", "1 2", "1,23.4", "--1", "1e", "5%", "NaN", "1e999"})
    CHECK(contains(error_of([&] { plan::parse_decimal(text); }), quote(text)));
  CHECK(read_decimals(table_of("cost\t\n1,234\n2.5\n"), 0, {})[0].text() == "1234");
}

TEST_CASE("tables read alike from any program", "[puzzles]") {
  for (const char* text : {"Who,Note\nAda,\"a, \"\"b\"\"\nc\"\n5\" Bo\n",
                           "\xef\xbb\xbfsep=;\r\nRoster;;\r\n;;\r\nWho;Note;\r\nAda;\"a, "
                           "\"\"b\"\"\r\nc\";\r\n5\" Bo;;\r\n;;\r\n",
                           "\"Who\"\t\"Note\"\n Ada \t\"a, \"\"b\"\"\nc\"\n\n\"5\"\" Bo\"\t\n"}) {
    const plan::Table table = table_of(text);
    std::string written = plan::to_csv(table.header.cells, ',');
    for (const auto& row : table.rows) written += plan::to_csv(row.cells, ',');
    CHECK(written == "Who,Note\nAda,\"a, \"\"b\"\"\nc\"\n\"5\"\" Bo\",\n");
  }
  CHECK(table_of(",Équipe\n0,a\n").column("éQUIPE") == 1);
}

TEST_CASE("plan prints what the manual says", "[program]") {
  const std::string offers = "person;shift;pay\nAda;early;3\n=Ada;late;-1,5\nBo;late;1\n";
  check_calls({
      {"dlx plan --each shift=1 --cost PAY", offers,
       "person;shift;pay\nAda;early;3\n'=Ada;late;-1,5\n", 0, "total 1.5"},
      {"dlx plan --each shift=1 --cost pay --maximize --top 2 | grep -c '^$'", offers, "1\n", 0,
       "total 4"},
      {"dlx plan --each shift=1 --cost pay --json", offers,
       R"({"status":"complete","columns":["person","shift","pay"],"rows":[["Ada","early","3"],["=Ada","late","-1,5"]],)"
       R"("lines":[2,3],"cost":1.5,"cost_exact":"1.5","bound":1.5,"bound_exact":"1.5","short":[]})"
       "\n"},
      {"dlx plan --each shift=1 --cost pay --emit | dlx best | head -n 1", offers, "15\n", 0,
       "units of 0.1"},
      {"dlx plan --each shift=1: --count", offers, "3\n"},
      {"dlx plan --each shift=2", offers, "", 1, "shift=early needs 2 rows, of 1 on line 2"},
      {"dlx plan --each shift=1 --maximize", offers, "", 2, "no column is named 'cost'"},
      {"dlx plan --each shift=1 --soft person=5", offers, "", 2, "no --each has"},
      {"dlx plan --each shift=n", "shift,n\na,1\na,2\n", "", 2,
       ":3: 'n' of shift=a is 2 here and 1 on line 2"},
      {"dlx plan --each a=1", "a,cost\nx,1\ny,\n", "", 2, ":3: under 'cost': the cell is blank"},
      {"dlx plan --each a=1", "a,cost\nx,1,5\n", "", 2, ":2: this row has 3 cells"},
      {"dlx plan --each a=1", "a,cost\nx,1000\ny,0.30000000000000004\n", "", 2,
       ":3: the costs have too many digits"},
      {"dlx plan --each a=1 --count", "a,b\nAda,1\nada,1\n,1\n", "1\n", 0,
       "'Ada' and 'ada' count as two"},
      {"dlx plan --grid --each row=1", ",x\nAda,1\nBo,\n", "", 1, "row=Bo needs 1 row, of 0"},
      {"dlx solve", offers, "", 2, "use dlx plan"},
      {"dlx best", ",early,late\nAda,3,1\nBo,2,\n", "", 2, "use dlx plan"},
      {"cat >m; dlx solve m | tee a; dlx verify m a >/dev/null",
       "name,a,b\nBo Li,1,0\nCy,0,1\nDi,0,0\n", "Bo Li\nCy\n"},
  });
}

}  // namespace dlx::test
