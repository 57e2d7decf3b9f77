#include "search.hpp"

#include "plan/search.hpp"
#include "plan/wording.hpp"

#include <dlx/fields.hpp>

#include <algorithm>
#include <sstream>

namespace dlx::python {
namespace {

/// A name, and the cells with the header first. Each row's place in that counts from 1, as a line
/// does.
using Frame = std::pair<std::string, std::vector<std::vector<std::string>>>;

plan::Table table_of(const Frame& frame) {
  const auto& [name, cells] = frame;
  if (cells.size() > plan::max_table_rows + 1 ||
      cells.size() * cells.at(0).size() > plan::max_table_cells)
    throw Error(name, 0, "the table is past the limit of its rows or cells; split it");
  plan::Table table{name, ',', {}, {}};
  for (std::size_t line = 1; line <= cells.size(); ++line) {
    plan::Table::Row row{{}, line};
    for (const std::string& cell : cells[line - 1]) row.cells.emplace_back(trim(cell));
    if (line == 1)
      table.header = std::move(row);
    else if (!std::ranges::all_of(row.cells, &std::string::empty))
      table.rows.push_back(std::move(row));
  }
  return table;
}

struct Planner {
  Planner(const std::vector<Frame>& tables, const std::string& rules,
          const std::vector<Frame>& exceptions, const std::optional<Frame>& kept,
          const std::optional<Frame>& earlier, const std::optional<Frame>& checked,
          const std::optional<std::string>& cost, bool no_cost, bool maximize, bool exact_values,
          bool all_rows, nb::handle warn)
      : goal(maximize ? Goal::maximize : Goal::minimize), plan([&] {
          std::istringstream sentences(rules);
          plan::Sheets sheets{{}, &sentences, "rules"};
          std::ranges::transform(tables, std::back_inserter(sheets.tables), table_of);
          std::ranges::transform(exceptions, std::back_inserter(sheets.exceptions), table_of);
          if (kept) sheets.kept = table_of(*kept);
          if (earlier) sheets.earlier = table_of(*earlier);
          if (checked) sheets.checked = table_of(*checked);
          const plan::Request request{.cost = cost,
                                      .no_cost = no_cost,
                                      .goal = goal,
                                      .blank = plan::Blank::none,
                                      .exact_values = exact_values,
                                      .all_rows = all_rows,
                                      .counts_plans = checked.has_value()};
          return read_plan(std::move(sheets), request,
                           [warn](const std::string& message) { warn(message); });
        }()) {}

  Goal goal;
  plan::Plan plan;
};

/// For each column: its table, and its heading. For each row: its line in each table.
nb::tuple describe(const plan::Plan& plan, std::span<const std::size_t> rows,
                   std::optional<Cost> bound) {
  const plan::Table& table = plan.table;
  std::vector<std::pair<std::size_t, std::string>> columns;
  for (const std::string& heading : table.header.cells)
    columns.emplace_back(table.source_of(table.header, columns.size()), heading);
  std::vector<std::vector<std::size_t>> lines;
  for (const std::size_t row : rows) {
    lines.push_back({table.rows[row].line});
    std::ranges::copy(table.rows[row].further_lines, std::back_inserter(lines.back()));
  }
  const plan::Account account(plan, rows);
  std::vector<std::pair<std::string, std::string>> paid;
  for (const plan::Account::Entry& entry : account.entries)
    paid.emplace_back(entry.rule->text, plan.prices.amount(entry.cost).text());
  return nb::make_tuple(columns, lines, plan.prices.amount(account.total).text(),
                        bound ? std::optional(plan.prices.amount(*bound).text()) : std::nullopt,
                        paid);
}

/// The plan or None, and the conflict.
nb::tuple find(const Planner& planner, Search& search, double gap) {
  const auto result = run(search, [&](const Settings& settings) {
    return find_plans(planner.plan, settings, 1, [&](const Problem& problem, const Settings& left) {
      return best(problem, left, {.goal = planner.goal, .gap = gap});
    });
  });
  const plan::Found& found = result.value;
  return answer(
      result,
      nb::make_tuple(found.plans.empty()
                         ? nb::none()
                         : nb::object(describe(planner.plan, found.plans.front(), found.bound)),
                     conflict_text(planner.plan, found.conflict)));
}

}  // namespace

void bind_plan(nb::module_& core) {
  const nb::arg any;
  const auto optional = nb::arg().none();
  using MaybeFrame = const std::optional<Frame>&;
  nb::class_<Planner>(core, "Planner")
      .def(nb::init<const std::vector<Frame>&, const std::string&, const std::vector<Frame>&,
                    MaybeFrame, MaybeFrame, MaybeFrame, const std::optional<std::string>&, bool,
                    bool, bool, bool, nb::handle>(),
           any, any, any, optional, optional, optional, optional, any, any, any, any, any)
      .def("find", find)
      .def("broken", [](const Planner& planner) { return broken_rules(planner.plan); });
}

}  // namespace dlx::python
