#include "support/calls.hpp"

#include "plan/search.hpp"
#include "plan/values.hpp"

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

/// The values of a column, with spaces between, or the cause of a refusal.
std::string amounts_of(const std::vector<std::string>& cells, char separator,
                       std::optional<char> mark = {}) {
  Notation notation(separator, mark);
  for (const std::string& cell : cells) notation.learn(cell);
  std::string values;
  try {
    for (const std::string& cell : cells) {
      const auto [value, is_infinite] = notation.read(cell);
      values += (values.empty() ? "" : " ") + (is_infinite ? "inf" : value.text());
    }
  } catch (const Error& cause) {
    return cause.what();
  }
  return values;
}

/// How many values the cells are, or the cause of a refusal.
std::string values_among(const std::vector<std::string>& cells) {
  plan::Table table{"in", ',', {{"v"}, 1}, {}};
  for (const std::string& cell : cells) table.rows.push_back({{cell}, table.rows.size() + 2});
  try {
    return std::to_string(read_values(table, 0, false).first_rows.size());
  } catch (const Error& cause) {
    return cause.what();
  }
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
      text +=
          fmt::format("p{},s{},{}\n", offer.person, offer.shift, Decimal{offer.tenths, 1}.text());
    }
    INFO(text);
    const bool is_soft = seed % 3 != 0;
    const Goal goal = seed % 2 == 0 ? Goal::minimize : Goal::maximize;
    const plan::Request request{.each = {"shift=2:3", "person=:2"},
                                .soft = std::vector<std::string>(is_soft ? 1 : 0, "SHIFT=7,5"),
                                .goal = goal,
                                .all_rows = true,
                                .tells_plans_apart = true};
    const plan::Model model = model_of(plan::read_plan({{table_of(text)}}, request));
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
      {"1,234", "1234"},
      {"1.234", "1.234"},
      {"12,34,567", "1234567"},
      {"1'200.5", "1200.5"},
      {"($5.00)", "-5"},
      {"$(5.00)", "-5"},
      {"-$5", "-5"},
      {"$-5", "-5"},
      {"$-", "0"},
      {"-   €", "0"},
      {"3.000000000000000444e-01", "0.300000000000000044"},
      {"Inf", "inf"},
      {"∞", "inf"},
      {"1.79769e+308", "inf"},
      {"3.4028235E38", "inf"},
      {"2147483647", "inf"},
      {"9223372036854775807", "inf"},
      {"0.0", "0"},
      {"0.30000000000000004", "0.30000000000000004"}};
  for (const auto& [text, value] : cases) CHECK(amounts_of({text}, ',') == value);
  for (const char* text :
       {"", "x", "1.2.3", "1 2", "1,23.4", "--1", "1e", "5%", "NaN", "1e999", "-", "(5", "1e30"})
    CHECK(contains(amounts_of({text}, ','), quote(text)));
}

TEST_CASE("a column settles what its marks mean, or is refused", "[puzzles]") {
  CHECK(amounts_of({"1,234", "2.5"}, ';') == "1234 2.5");
  CHECK(amounts_of({"1.234", "2,5"}, ',') == "1234 2.5");
  CHECK(amounts_of({"$1,200", "$950"}, '\t') == "1200 950");
  CHECK(amounts_of({"1.234 €", "950 €"}, ';') == "1234 950");
  CHECK(amounts_of({"1,125", "2"}, ';') == "1.125 2");
  CHECK(amounts_of({"1.125", "2.250"}, '\t') == "1.125 2.25");
  CHECK(amounts_of({"$3.499", "$3.599"}, ',') == "3.499 3.599");
  CHECK(amounts_of({"1,200", "950"}, ';', ',') == "1.2 950");
  CHECK(amounts_of({"1,200", "950"}, ';', '.') == "1200 950");
  using Cells = std::vector<std::string>;
  for (const auto& [cells, separator] : {std::pair(Cells{"1,200", "950"}, ';'),
                                         {{"1.200", "950"}, ','},
                                         {{"1,234", "950"}, '\t'},
                                         {{"1.234", "2.345"}, ';'},
                                         {{"$1.200"}, ','},
                                         {{"1,234", "2.5", "2,5"}, ','}})
    CHECK(contains(amounts_of(cells, separator), "--decimal comma|point"));
  CHECK(contains(amounts_of({"2.5"}, ';', ','), "does not fit --decimal comma"));
  CHECK(contains(amounts_of({"$5", "5 €"}, ','), "another currency"));
}

TEST_CASE("values that a person takes for the same are one, and doubtful ones are refused",
          "[puzzles]") {
  using Cells = std::vector<std::string>;
  for (const Cells& same :
       {Cells{"Ada Lee", "ADA  lee", "Ada\u00a0Lee\u200b", "Ａda\tLee", "A\u00adda Lee"},
        {"José", "JOSE\u0301"},
        {"O'Neil \"x\"", "O’Neil “x”"},
        {"Room 1", "room1"},
        {"9:00", "09:00", "09:00:00", "9 AM", "9:00 a.m."},
        {"Mon 9:00-13:00", "mon 09:00 – 1:00 pm"},
        {"7", "7.0", "7,00"},
        {"4/1/2027", "04/01/2027", "4/1/27 0:00"},
        {"2027-01-04", "2027-01-04 00:00:00", "2027-01-04T00:00:00Z", "4.1.2027", "Jan 4, 2027",
         "4-Jan-27"},
        {"13/1/2027", "2027/1/13"}})
    CHECK(values_among(same) == "1");
  for (const Cells& apart : {Cells{"A+", "A-", "A"},
                             {"1.5", "15", "1.05", "-15"},
                             {"1-12", "11-2", "112"},
                             {"9:00", "9 pm", "9"},
                             {"4/1/2027", "1/4/2027", "13/1/2027"},
                             {"は", "ば"},
                             {"2027-01-04", "2027-04-01", "2027-01-04 09:00"},
                             {"(-1,0)", "(1,0)", "(0,1)", "(0,-1)"},
                             {"p1", "p10", "p100", "p101"},
                             {"Room α", "Room β"}})
    CHECK(values_among(apart) == std::to_string(apart.size()));
  for (const Cells& doubtful : {Cells{"007", "7"},
                                {"José", "Jose"},
                                {"José", "Jos?"},
                                {"José", "JosÃ©"},
                                {"4/1", "1/4"},
                                {"4/1/2027", "2027-01-04"},
                                {"1.1", "1.10"},
                                {"1,000", "1000"},
                                {"Ada", "Ada."},
                                {"Mary Ann", "Maryann"},
                                {"Room 01", "Room 1"},
                                {"Mon", "Monday"}}) {
    const std::string cause = values_among(doubtful);
    INFO(cause);
    CHECK((cause.starts_with("in:3:") && contains(cause, "on line 2")));
  }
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
      {"dlx plan --each shift=2 --no-cost", offers, "", 1,
       "shift=early needs 2 rows, of 1 on line 2"},
      {"dlx plan --each shift=1 --maximize", "shift\na\n", "", 2, "no column is named 'cost'"},
      {"dlx plan --each shift=1 --soft person=5", offers, "", 2, "no --each has"},
      {"dlx plan --each shift=n", "shift,n\na,1\na,2\n", "", 2,
       ":3: 'n' of shift=a is 2 here and 1 on line 2"},
      {"dlx plan --each a=1", "a,cost\nx,1\ny,\n", "", 2, ":3: under 'cost': the cell is blank"},
      {"dlx plan --each a=1", "a,cost\nx,1,5\n", "", 2, ":2: this row has 3 cells"},
      {"dlx plan --each a=1", "a,cost\nx,1e17\ny,0.001\n", "", 2,
       ":2: the costs have too many digits"},
      {"dlx plan --each a=1 >/dev/null", "a,cost\nx,1000\ny,0.30000000000000004\n", "", 0,
       "total 1000.3\n"},
      {"dlx plan --grid --each row=1", ",x\nAda,1\nBo,\n", "", 1, "row=Bo needs 1 row, of 0"},
      {"dlx solve", offers, "", 2, "use dlx plan"},
      {"dlx best", ",early,late\nAda,3,1\nBo,2,\n", "", 2, "use dlx plan"},
      {"cat >m; dlx solve m | tee a; dlx verify m a >/dev/null",
       "name,a,b\nBo Li,1,0\nCy,0,1\nDi,0,0\n", "Bo Li\nCy\n"},
  });
}

TEST_CASE("the shape of a table is read rightly, or refused", "[program]") {
  const std::string each = "dlx plan --each who=1 ";
  const std::string grid = "dlx plan --grid --each row=1 --each column=1 ";
  const std::string merged = "who,job,cost\nAda,a,2\n,b,1\nBo,a,3\n";
  const std::string twice = "who,job\nAda,a\nADA,a\n";
  check_calls({
      {each, "who,cost\nAda,3\nBo,4\nGrand Total,7\n", "who,cost\nAda,3\nBo,4\n", 0,
       ":4: the row 'Grand Total' sums"},
      {each, "who,cost\nAda,3\nAda,1\nAda Total,4\nBo,2\nBo Total,2\n", "who,cost\nAda,1\nBo,2\n"},
      {each, "who,cost\nAda,3\nTotal,5\n", "", 2, "--all-rows"},
      {each + "--all-rows", "who,cost\nAda,3\nTotal,5\n", "who,cost\nAda,3\nTotal,5\n"},
      {each, "who,cost\nTotal Recall,1\nAda,3\n", "who,cost\nTotal Recall,1\nAda,3\n"},
      {each, "who,cost\na,1\nb,2\nc,3\nd,4\ne,5\nYhteensä,15\n", "", 2,
       ":7: the row 'Yhteensä' is the last"},
      {grid, ",a,b,All\nx,1,5,6\ny,4,2,6\nAll,5,7,12\n", "row,column,cost\nx,a,1\ny,b,2\n"},
      {each, "who,job\nAda,a\nWho,Job\n# note\nBo,a\n", "who,job\nAda,a\nBo,a\n"},
      {each, "who,job\nAda,a\njob,who\nb,Bo\n", "", 2, ":3: this looks like a header again"},
      {each + "--count", twice, "", 2, ":3: this row is the same as line 2"},
      {each + "--count --all-rows", twice, "2\n"},
      {each + "--count --exact-values", twice, "1\n"},
      {each + "--cost a --cost b", "who,a,b\nAda,1,2\n", "", 2, "--cost: it is given twice"},
      {each, "who,fee\nAda,2\nAda,1\n", "", 2, "the numbers under 'fee' are not used"},
      {each + "--no-cost | wc -l", "who,fee\nAda,2\nAda,1\n", "2\n"},
      {each, "id,who\n17,Ada\n4,Bo\n", "id,who\n17,Ada\n4,Bo\n"},
      {each, "who,Cost ($)\nAda,2\nAda,-$1\n", "who,Cost ($)\nAda,-$1\n"},
      {each + "--maximize", "who,cost\nAda,2\nAda,inf\n", "", 2, "write -inf"},
      {each, "who,cost\nAda,inf\n", "", 1, "who=Ada needs 1 row, of 0"},
      {each, merged, "", 2, ":3: under 'who': the cell is blank; pass --blank"},
      {each + "--blank above", merged, "who,job,cost\nAda,b,1\nBo,a,3\n"},
      {each + "--blank none", merged, "who,job,cost\nAda,a,2\nBo,a,3\n"},
      {each + "--each job=0:", "who,job\nAda,a\nPrinted on Monday\n", "", 2,
       ":3: this row has blanks"},
      {each, "who,job\nAda,a\n\",b\n\",c\n", "", 2, ":3: a quote opens here"},
      {"dlx plan --each day,shift=1 --count", "day,shift\nMon,day\nMon,night\nTue,day\n", "1\n", 0,
       "no row: day=Tue, shift=night"},
      {grid, "7,2\n3,8\n", "", 2, "--no-header"},
      {grid, ",5,3\n4,,2\n1,7,\n", "", 2, "--no-header"},
      {grid + "--no-header", "7,2\n3,8\n", "row,column,cost\n1,2,2\n2,1,3\n"},
      {grid, ",0,1\n0,7,2\n1,3,8\n", "row,column,cost\n0,1,2\n1,0,3\n"},
      {grid, ",,a,,b\n,x,1,,5\n,y,4,,2\n", "row,column,cost\nx,a,1\ny,b,2\n"},
      {grid, ",a,A\nx,1,2\n", "", 2, "the name 'A' again"},
      {each + "--soft who=1.000", "who,cost\nAda,950\n", "", 2, "--soft: '1.000' may be 1000 or 1"},
      {"printf 'PK\\3\\4\\0' | " + each, "", "", 2, "\"CSV UTF-8\""},
  });
}

}  // namespace dlx::test
