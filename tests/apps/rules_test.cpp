// The sentences of `dlx plan --rules`, and the tables and plans that go with them.
#include "plan/search.hpp"
#include "plan/wording.hpp"
#include "support/calls.hpp"
#include "support/rankings.hpp"
#include "support/rule_checker.hpp"

#include <fmt/format.h>

#include <cmath>
#include <sstream>

namespace dlx::test {
namespace {

std::string pick(Random& random, const std::vector<std::string>& texts) {
  return texts[random.below(texts.size())];
}

/// The first two rows have every value that a rule may name.
std::vector<SheetRow> random_sheet(Random& random, std::size_t size) {
  std::vector<SheetRow> rows;
  for (std::size_t row = 0; row < size; ++row) {
    const std::string who =
        row < 2 ? std::string(1, "AB"[row]) : pick(random, {"A", "A", "B", "C"});
    const std::uint64_t start = random.below(6);
    rows.push_back({{{"who", who},
                     {"with", pick(random, {"A", "B", "C"})},
                     {"cap", who == "A" ? "2" : "1"},
                     {"kind", row < 2 ? std::string(1, "xy"[row]) : pick(random, {"x", "y"})},
                     {"day", pick(random, {"1", "2", "3", "4", "4", "6"})},
                     {"start", std::to_string(start)},
                     {"end", std::to_string(start + 1 + random.below(3))},
                     {"tags", pick(random, {"p", "p;q", "q;r", "r;p;r"})},
                     {"hours", pick(random, {"0", "1", "2.5", "7.25", "-1.5", "4"})},
                     {"cost", pick(random, {"-3", "0.5", "2", "7", "1", "4", "inf"})}}});
  }
  return rows;
}

std::string random_rule(Random& random) {
  const std::string bound = pick(random, {"= 1", "<= 1", "<= 2", ">= 1", ">= 2", "between 1 and 2",
                                          "between 2 and 3", "<= 0"});
  const std::string amounts =
      pick(random, {"<= 5", ">= 2.5", "between -1 and 8.125", "= 4", "<= -1"});
  const std::string filter = pick(random, {"", "", " where kind = x", " where who != B"});
  const std::string keys =
      pick(random, {"who", "day", "who, kind", "who + with", "tags split \";\"", "kind"});
  const std::string scope =
      pick(random, {"each " + keys + filter, "each " + keys + filter,
                    "each " + keys + filter + " in any 3 day", "each who, start to end" + filter,
                    "where kind = y", "in any 2 day"});
  return pick(random,
              {scope + ": count " + bound, scope + ": sum hours " + amounts,
               scope + ": count distinct with " + bound, "count " + bound,
               "each who" + filter + ": count " + pick(random, {"<= cap", "between 1 and cap"}),
               "each who, day: count <= 1",
               "each " + keys + filter + ": even " +
                   pick(random, {"count", "count within 1", "sum hours within 3.5"}),
               "each who" + filter + ": rest >= " + pick(random, {"0", "1.5"}) +
                   " after start to end",
               "each who" + filter + ": runs of day " + pick(random, {"on ", "off "}) + bound,
               "each who: no kind = x the day after kind = " + pick(random, {"x", "y"}),
               "each day" + filter + ": who = A and B " + pick(random, {"together", "apart"})}) +
         pick(random, {"", " or pay 3", " or pay 0.5"});
}

plan::Plan plan_of(const std::vector<SheetRow>& rows, const std::string& rules,
                   const plan::Request& request) {
  plan::Table table{"in", ',', {{}, 1}, {}};
  for (const auto& [column, cell] : rows.front().cells) table.header.cells.push_back(column);
  for (const SheetRow& row : rows) {
    table.rows.push_back({{}, table.rows.size() + 2});
    for (const auto& [column, cell] : row.cells) table.rows.back().cells.push_back(cell);
  }
  std::istringstream sentences(rules);
  return plan::read_plan({{table}, &sentences, "rules"}, request);
}

/// Chooses those rows.
std::optional<double> total_by_checker(std::vector<SheetRow> rows,
                                       std::span<const std::size_t> chosen,
                                       std::span<const std::string> rules) {
  double total = 0;
  for (const std::size_t row : chosen) {
    rows[row].is_chosen = true;
    total += std::stod(rows[row].cells["cost"]);
  }
  for (const std::string& rule : rules) {
    const std::optional<double> price = price_of_rule(rule, rows);
    if (!price) return std::nullopt;
    total += *price;
  }
  return total;
}

Call with_rules(const std::string& rules, const std::string& flags, Call call) {
  call.script = fmt::format("cat >rules <<'END'\n{}\nEND\n{}dlx plan --rules rules {}", rules,
                            call.script, flags);
  return call;
}

}  // namespace

TEST_CASE("random rules mean what a direct reading of them says, for every set of rows",
          "[rules]") {
  int with_plans = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Random random(seed);
    const std::vector<SheetRow> rows = random_sheet(random, 3 + seed % 5);
    std::vector<std::string> rules;
    std::string text;
    while (rules.size() <= seed % 3) text += rules.emplace_back(random_rule(random)) + '\n';
    INFO("seed " << seed << '\n' << text);
    const plan::Plan plan = plan_of(rows, text, {.all_rows = true, .tells_plans_apart = true});
    const plan::Model model = model_of(plan);
    std::map<std::vector<std::size_t>, Cost> plans;
    for (const Cover& cover : all_covers(model.problem()))
      REQUIRE(plans.emplace(model.rows_of(cover), cost_of(model.problem(), cover)).second);

    std::optional<double> least;
    for (unsigned set = 0; set < 1U << rows.size(); ++set) {
      std::vector<std::size_t> chosen;
      for (std::size_t row = 0; row < rows.size(); ++row) {
        if ((set >> row & 1) != 0) chosen.push_back(row);
      }
      const std::optional<double> total = total_by_checker(rows, chosen, rules);
      const bool is_possible = std::ranges::none_of(
          chosen, [&](std::size_t row) { return rows[row].cells.at("cost") == "inf"; });
      REQUIRE(plans.contains(chosen) == (total && is_possible));
      if (!is_possible) continue;
      const plan::Account account(plan, chosen);
      REQUIRE(std::ranges::none_of(account.entries, &plan::Account::Entry::is_broken) ==
              total.has_value());
      if (!total) continue;
      REQUIRE(account.total == plans.at(chosen));
      REQUIRE(std::abs(plan.prices.amount(account.total).approximate() - *total) < 1e-9);
      least = std::min(*total, least.value_or(*total));
    }

    const plan::Plan loose = plan_of(rows, text, {.all_rows = true});
    const plan::Found found =
        find_plans(loose, {}, 1, [](const Problem& problem, const Settings& settings) {
          return best(problem, settings);
        }).value;
    REQUIRE(found.plans.size() == (least ? 1 : 0));
    REQUIRE(
        (least ? total_by_checker(rows, found.plans[0], rules) == least : !found.conflict.empty()));
    with_plans += least ? 1 : 0;
  }
  CHECK((with_plans > 250 && with_plans < 490));
}

TEST_CASE("rules are read as people type them", "[rules]") {
  const std::string table =
      "Full name,Shift type,start,Hours (net),cost\nAda Lee,Rest & go,9:00,7.5,1\nO'Neil,Rest & "
      "go,10:00,8,2\nO'Neil,Room #3,9:00,4,-1\n";
  for (const std::string rules :
       {"each shift type: count = 1\neach full name where start = 9:00: sum hours (net) <= 5",
        "\xef\xbb\xbf# The ward\r\n\r\nEACH “Shift Type” : Count == 1. # one each\r\nFor each "
        "Full\u00a0name where start is 09:00 :sum of Hours (net) ≤ 5.0",
        "every shift type:count between 1 and 1\nwhere full name = ‘ada lee’: count at most 0",
        "each shift type: count >= 1\nwhere Full name != O’Neil and shift type = Rest & go or Room "
        "#3: count =< 0"})
    check_calls({with_rules(
        rules, "| cut -d, -f1,2",
        {"", table, "Full name,Shift type\nO'Neil,Rest & go\nO'Neil,Room #3\n", 0, "total 1"})});
}

TEST_CASE("a bad rule gets its line, its cause and the nearest match", "[rules]") {
  const std::string table = "person,day,kind,hours,cost\nAda,1,early,8,1\nBo,2.5,night,,2\n";
  for (const auto& [rule, cause] : std::vector<std::pair<std::string, std::string>>{
           {"each persn: count = 1", "rules:2: no column is named 'persn'; did you mean 'person'?"},
           {"each person where kind = nihgt: count = 1",
            "rules:2: no row has 'nihgt' under 'kind'; did you mean 'night'?"},
           {"each person count = 1",
            "rules:2: expected ':', 'where' or 'in any', but found 'count = 1'"},
           {"each person: count < 2",
            "rules:2: expected '=', '<=', '>=' or 'between', but found '< 2'"},
           {"each person: count = 1.5", "rules:2: '1.5' is no number of rows"},
           {"each person: count between 2 and 1", "give the lower number first"},
           {"each person: count = 1 or pay -1",
            "rules:2: the cost of breaking a rule must be finite"},
           {"each person: count = 1 or else", "rules:2: expected 'or pay', but found 'or else'"},
           {"each person where kind = \"early: count = 1", "rules:2: a quote opens"},
           {"each person: sum hours <= 8", ":3: under 'hours': the cell is blank"},
           {"each person in any 2 kind: count <= 1",
            ":2: under 'kind': 'early' has no place in an order"},
           {"each person in any 2 day: count <= 1",
            "rules:2: '2.5' under 'day' is not a whole number of steps"},
           {"each person: count <= " + std::string(2000, '1'),
            "rules:2: this line is past the limit"}})
    check_calls({with_rules("count >= 0\n" + rule, "", {"", table, "", 2, cause})});
}

TEST_CASE("windows and spans follow the calendar and the clock", "[rules]") {
  const auto count_of = [](const std::string& rule, const std::string& table,
                           const std::string& count, const std::string& cause = "") {
    check_calls({with_rules(rule, "--count", {"", table, count, cause.empty() ? 0 : 2, cause})});
  };
  const std::string once = "in any 2 when: count <= 1";
  count_of(once, "when\n2027-03-01\n2027-02-28\n2027-03-03\n", "6\n");
  count_of(once, "when\n2028-03-01\n2028-02-28\n2028-03-03\n", "8\n");
  count_of(once, "when\n31/12/2026\n1/1/2027\n", "3\n");
  count_of(once, "when\nWed\nMonday\ntue\n", "5\n");
  count_of(once, "when\nSat\nSun\nMon\n", "5\n");
  count_of(once, "when\nMon\nSun\n", "4\n");
  count_of(once, "when\n1 pm\n9:00\n12:00\n", "6\n");
  count_of("in any 4 hours of when: count <= 1", "when\n1 pm\n9:00\n12:00\n", "5\n");
  count_of(once, "when\n1/2/2027\n2/1/2027\n", "", "may have the day or the month first");
  count_of(once, "when\nFeb 28\nMar 1\n", "", "has no year");
  count_of(once, "when\nMon\n3\n", "", "is of another kind");
  const std::string shifts = "day,start,end\nMon,22:00,6:00\nTue,6:00,14:00\nTue,17:00,23:00\n";
  count_of("each start to end on day: count <= 1", shifts, "8\n");
  count_of("rest >= 3 hours after start to end on day", shifts, "6\n");
  count_of("rest >= 11 hours after start to end on day", shifts, "5\n");
  count_of("rest >= 661 minutes after start to end on day", shifts, "4\n");
  count_of("rest >= 11 after start to end on day", shifts, "", "minutes, hours or days");
  count_of("each start to end: count <= 1", "start,end\n2027-01-04,2027-01-04\n", "",
           ":2: under 'end': the span does not end after its start");
}

TEST_CASE("no filter, exception or join deletes a need", "[rules]") {
  const std::string people = "person,skill,senior\nAda,icu,yes\nBo,ward,no\n";
  const auto with = [](const std::string& file) { return "printf '" + file + "' >other; "; };
  const std::string needs = "each shift: count = 1";
  check_calls({
      with_rules(needs, "- other",
                 {with("shift,skill\\na,ICU\\nb,ward\\n"), people,
                  "person,skill,senior,shift\nAda,icu,yes,a\nBo,ward,no,b\n"}),
      with_rules(needs, "- other",
                 {with("shift,skill\\na,icu\\nb,lab\\n"), people, "", 1,
                  "rules:1: each shift: count = 1\n    shift=b needs 1 row, of 0"}),
      with_rules("each shift where senior = yes: count >= 1", "- other",
                 {with("shift,skill\\na,icu\\nb,ward\\n"), people, "", 1, "shift=b needs"}),
      with_rules("each person: count = 1", "--except other",
                 {with("person,why\\nbo,ill\\n"), people, "", 1, "person=Bo needs 1 row, of 0"}),
      with_rules("count >= 0", "--except other",
                 {with("person\\nAdda\\n"), people, "", 2,
                  "other:2: no row has 'Adda' under 'person'; did you mean 'Ada'?"}),
      with_rules(
          "count >= 0", "--except other",
          {with("person,date\\nAda,Mon\\n"), people, "", 2, "other:1: no column is named 'date'"}),
      with_rules(needs, "- other",
                 {with("shift,skill\\na,icu\\nb,wrad\\n"), people, "", 2,
                  "other:3: under 'skill': the other table has no 'wrad'; did you mean 'ward'?"}),
      with_rules("each shift: count = n", "- other",
                 {with("shift,n\\na,1\\nb,x\\n"), people, "", 2, "other:3: under 'n'"}),
      with_rules("count = 1", "- other",
                 {with("job,cost\\na,1\\n"), "person,cost\nAda,1\n", "", 2,
                  "an earlier table has the costs too"}),
      with_rules("count = 1", "a b --no-cost",
                 {"(echo x; seq 1001) >a; (echo y; seq 1000) >b; ", "", "", 2,
                  "would pass the limit of 1000000 rows"}),
      with_rules("count = 1", "--rules rules", {"", people, "", 2, "--rules"}),
  });
}

TEST_CASE("a plan is kept, changed least, checked and laid out", "[rules]") {
  const std::string offers =
      "person,day,cost\nAda,Tue,1\nAda,Mon,1\nBo,Mon,5\nBo,Tue,4\n<b>,Mon,2\n<b>,Tue,9\n";
  const std::string rules = "each day: count = 1\neach person: count <= 1 or pay 10";
  const auto with = [](const std::string& file) { return "printf '" + file + "' >old; "; };
  check_calls({
      with_rules(rules, "",
                 {"", offers, "person,day,cost\nAda,Tue,1\n<b>,Mon,2\n", 0,
                  "paid 0: rules:2: each person: count <= 1 or pay 10"}),
      with_rules(rules, "--keep old",
                 {with("person,day\\nBo,\\n"), offers, "person,day,cost\nAda,Mon,1\nBo,Tue,4\n"}),
      with_rules(rules, "--keep old",
                 {with("person,day\\nBo,Mon\\nAda,Mon\\n"), offers, "", 1, "old:3: keep Ada, Mon"}),
      with_rules(rules, "--from old",
                 {with("person,day,cost\\nBo,Mon,77\\nZed,Tue,0\\n"), offers,
                  "person,day,cost\nAda,Tue,1\nBo,Mon,5\n", 0, "rows added or dropped: 2"}),
      with_rules(rules, "--check old",
                 {with("day,person\\nMon,Ada\\nTue,Ada\\n"), offers, "valid\n", 0,
                  "person=Ada has 2 rows, over 1\ndlx: total 12"}),
      with_rules(rules, "--check old",
                 {with("day,person\\nMon,Ada\\nMon,Bo\\n"), offers,
                  "rules:1: each day: count = 1: day=Tue has 0 of 1 row\nrules:1: each day: count "
                  "= 1: day=Mon has 2 rows, over 1\n",
                  1}),
      with_rules(rules, "--check old --except old",
                 {with("day,person\\nMon,Ada\\nTue,Bo\\n"), offers,
                  "old:2: this row is not possible\nold:3: this row is not possible\n", 1}),
      with_rules(
          rules, "--check old",
          {with("day\\nMon\\n"), offers, "", 2, "old:2: 3 rows of the table agree with this one"}),
      with_rules(rules, "--pivot person,day,cost",
                 {"", offers, "person,Mon,Tue\nAda,,1\nBo,,\n<b>,2,\n"}),
      with_rules(rules,
                 "--pivot day,person --page p.html >/dev/null; grep -c -e '<b>' -e "
                 "'<th>&#60;b&#62;</th>' p.html; grep -c '<b>' p.html",
                 {"", offers, "1\n0\n", 1}),
      with_rules(rules, "--page rules", {"", offers, "", 2, "is an input"}),
      with_rules(
          rules, "--json | grep -o '\"short.*'",
          {"", offers,
           "\"short\":[],\"paid\":[[\"rules:2: each person: count <= 1 or pay 10\",\"0\"]]}\n"}),
  });
}

TEST_CASE("each example has a plan that keeps its rules", "[slow]") {
  for (const auto& [example, tables] : std::map<std::string, std::string>{
           {"roster", "people.csv shifts.csv --except away.csv"},
           {"league", "matches.csv grounds.csv"},
           {"conference", "talks.csv rooms.csv slots.csv --except away.csv"},
           {"seating", "guests.csv wishes.csv tables.csv"},
           {"loading", "orders.csv rates.csv trucks.csv"}}) {
    check_calls(
        {{fmt::format("cd '{0}/../apps/examples/plans/{1}'; (dlx plan {2} --rules rules.txt "
                      "--threads 1 --gap 1e9 || true) | dlx plan {2} --rules rules.txt --check -",
                      DLX_TESTS, example, tables),
          "", "valid\n", 0, "total"}});
  }
}

}  // namespace dlx::test
