// The command that chooses rows of a table.
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/listing.hpp"
#include "cli/ranking.hpp"
#include "cli/results.hpp"
#include "commands/commands.hpp"
#include "plan/read_plan.hpp"
#include "plan/wording.hpp"

#include <dlx/why.hpp>

#include <iostream>

namespace dlx::cli {
namespace {

using plan::Table;

plan::Plan load_plan(const Arguments& arguments) {
  plan::Request request = arguments.plan;
  request.cost = arguments.cost;
  request.no_cost = arguments.no_cost;
  request.goal = arguments.goal;
  request.header = arguments.header;
  request.decimal_mark = arguments.decimal_mark;
  request.counts_plans = arguments.count;
  request.tells_plans_apart = arguments.count || arguments.emit || arguments.top > 1;
  Input input(or_standard_input(arguments.files).front());
  return read_plan(input.stream(), input.name(), request, print_warning);
}

class Planner {
 public:
  Planner(const Arguments& arguments, const plan::Plan& plan)
      : arguments_(arguments), table_(plan.table), model_(plan.model) {}

  Exit run() const {
    const Problem& problem = model_.problem();
    if (arguments_.emit) {
      write_dlx(problem, std::cout);
      const std::string unit = model_.amount(1).text();
      if (unit != "1") print_error(complaint("the costs are in units of " + unit));
      return Exit::answered;
    }
    if (arguments_.count)
      return print_count(arguments_, count(problem, settings_of(arguments_), {arguments_.limit}));
    const CostWords words{[this](Cost cost) { return model_.amount(cost).text(); }, "plan"};
    const Result<Ranking> ranking = find_plans(words);
    const auto& covers = ranking.value.covers;
    if (covers.empty() && ranking.status == Status::complete) return explain(ranking.statistics);
    for (const RankedCover& ranked : covers) {
      if (&ranked != covers.data() && !arguments_.json) print("\n");
      print_plan(ranked, ranking);
    }
    print_bound(arguments_, ranking, words);
    return finish_listing(arguments_, ranking.status, covers.size(), ranking.statistics);
  }

 private:
  [[nodiscard]] Result<Ranking> find_plans(const CostWords& words) const {
    if (model_.has_costs() || arguments_.top > 1) return rank(arguments_, model_.problem(), words);
    const auto [cover, status, statistics] = solve(model_.problem(), settings_of(arguments_));
    Ranking ranking;
    if (cover) ranking.covers.push_back({0, *cover});
    return {ranking, status, statistics};
  }

  void print_plan(const RankedCover& ranked, const Result<Ranking>& ranking) const {
    const std::vector<std::size_t> rows = model_.rows_of(ranked.cover);
    std::vector<std::string> shortfalls;
    for (const auto& shortfall : model_.shortfalls(rows))
      shortfalls.push_back(shortfall_text(shortfall));
    if (arguments_.json) {
      std::vector<std::vector<std::string>> cells;
      std::vector<std::int64_t> lines;
      for (const std::size_t row : rows) {
        cells.push_back(table_.rows[row].cells);
        lines.push_back(static_cast<std::int64_t>(table_.rows[row].line));
      }
      JsonObject line = json_with_status(to_string(ranking.status));
      line.add("columns", table_.header.cells).add_rows("rows", cells).add("lines", lines);
      add_amount(line, "cost", ranked.cost, model_.amount(0).places);
      add_amount(line, "bound", ranking.value.bound, model_.amount(0).places);
      return print(line.add("short", shortfalls).line());
    }
    print_row(table_.header);
    for (const std::size_t row : rows) print_row(table_.rows[row]);
    flush();
    for (const std::string& text : shortfalls) print_error(complaint("short: " + printable(text)));
    if (model_.has_costs())
      print_total(arguments_, ranking.status, model_.amount(ranked.cost).text());
  }

  void print_row(const Table::Row& row) const {
    const std::string line = plan::to_csv(row.cells, table_.separator);
    print(line.find('\x1b') == std::string::npos
              ? line
              : printable(line.substr(0, line.size() - 1)) + '\n');
  }

  /// That there is no plan is proved by now, so a limit only makes the conflict larger.
  [[nodiscard]] Exit explain(const Statistics& proof) const {
    constexpr std::uint64_t patience = 2'000'000;
    Settings settings = settings_of(arguments_);
    if (settings.time_limit)
      settings.time_limit = std::max(*settings.time_limit - proof.seconds, 0.0);
    if (!settings.time_limit && !settings.node_limit)
      settings.node_limit = patience + 10 * proof.nodes;
    const auto [explanation, status, statistics] = why(model_.problem(), settings);
    std::vector<plan::Quota> at_fault;
    const Conflict conflict = explanation.conflict.value_or(Conflict{});
    for (const ItemId item : conflict.items) {
      if (item < model_.quotas().size()) at_fault.push_back(model_.quotas()[item]);
    }
    const std::vector<std::string> demands = conflict_text(table_, at_fault);
    if (arguments_.json)
      print(json_with_status("complete").add("rows", nullptr).add("conflict", demands).line());
    print_error(
        complaint(demands.empty() ? "no plan"
                  : status == Status::complete
                      ? "no plan, as these cannot all hold:"
                      : "no plan, as these cannot all hold, though some may be beside the point:"));
    for (const std::string& demand : demands) print_error("  " + printable(demand) + '\n');
    print_error(stats_line(arguments_, proof));
    return Exit::no_solution;
  }

  const Arguments& arguments_;
  const Table& table_;
  const plan::Model& model_;
};

}  // namespace

Exit run_plan(const Arguments& arguments) { return Planner(arguments, load_plan(arguments)).run(); }

}  // namespace dlx::cli
