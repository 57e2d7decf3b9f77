// The command that chooses rows of a table.
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/listing.hpp"
#include "cli/ranking.hpp"
#include "cli/results.hpp"
#include "commands/commands.hpp"
#include "plan/wording.hpp"

#include <dlx/fields.hpp>
#include <dlx/why.hpp>

#include <fmt/format.h>

#include <iostream>

namespace dlx::cli {
namespace {

using plan::Table;

Table load_table(const Arguments& arguments) {
  Input input(or_standard_input(arguments.files).front());
  const Table table = plan::read_table(input.stream(), input.name(), print_warning);
  return arguments.is_grid ? unfold_grid(table) : table;
}

plan::Model model_of(const Arguments& arguments, const Table& table) {
  const auto column = arguments.cost.empty() && arguments.goal == Goal::minimize
                          ? table.find_column("cost")
                          : table.column(arguments.cost.empty() ? "cost" : arguments.cost);
  std::vector<plan::Quota> quotas =
      read_quotas(table, arguments.each, arguments.soft, print_warning);
  return {table, std::move(quotas),
          column ? read_decimals(table, *column, print_warning) : std::vector<plan::Decimal>(),
          arguments.goal};
}

class Planner {
 public:
  explicit Planner(const Arguments& arguments)
      : arguments_(arguments), table_(load_table(arguments)), model_(model_of(arguments, table_)) {}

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

  void add_amount(JsonObject& object, const std::string& key, std::optional<Cost> cost) const {
    if (!cost || model_.amount(0).places == 0) {
      object.add(key, cost);
    } else {
      const std::string text = model_.amount(*cost).text();
      object.add(key, parse_real(text)).add(key + "_exact", text);
    }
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
      add_amount(line, "cost", ranked.cost);
      add_amount(line, "bound", ranking.value.bound);
      return print(line.add("short", shortfalls).line());
    }
    print_row(table_.header);
    for (const std::size_t row : rows) print_row(table_.rows[row]);
    flush();
    for (const std::string& text : shortfalls) print_error(complaint("short: " + printable(text)));
    if (model_.has_costs()) {
      print_error(complaint(fmt::format("total {}{}", hedge_of(arguments_.goal, ranking.status),
                                        model_.amount(ranked.cost).text())));
    }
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
  Table table_;
  plan::Model model_;
};

}  // namespace

Exit run_plan(const Arguments& arguments) { return Planner(arguments).run(); }

}  // namespace dlx::cli
