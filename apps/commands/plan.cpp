// The command that chooses rows of a table.
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/listing.hpp"
#include "cli/ranking.hpp"
#include "cli/results.hpp"
#include "commands/commands.hpp"
#include "plan/pivot.hpp"
#include "plan/search.hpp"
#include "plan/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <memory>
#include <utility>

namespace dlx::cli {
namespace {

using plan::Account;
using plan::Table;

plan::Plan load_plan(const Arguments& arguments) {
  plan::Request request = arguments.plan;
  request.cost = arguments.cost;
  request.no_cost = arguments.no_cost;
  request.goal = arguments.goal;
  request.header = arguments.header;
  request.decimal_mark = arguments.decimal_mark;
  request.counts_plans = arguments.count || !arguments.plan_files.check.empty();
  request.tells_plans_apart = arguments.count || arguments.emit || arguments.top > 1;

  const PlanFiles& files = arguments.plan_files;
  bool has_read_standard_input = false;
  const auto open = [&](const std::string& path) {
    if (path == "-" && std::exchange(has_read_standard_input, true))
      throw Error("standard input can stand for only one file; name the others");
    std::error_code ignored;
    if (std::filesystem::equivalent(path, files.page, ignored))
      throw Error("--page: " + quote(path) + " is an input; give another name");
    return std::make_unique<Input>(path);
  };
  const auto read = [&](const std::string& path) {
    const auto input = open(path);
    return plan::read_table(input->stream(), input->name());
  };
  plan::Sheets sheets;
  for (const std::string& path : or_standard_input(arguments.files))
    sheets.tables.push_back(read(path));
  for (const std::string& path : files.exceptions) sheets.exceptions.push_back(read(path));
  if (!files.keep.empty()) sheets.kept = read(files.keep);
  if (!files.from.empty()) sheets.earlier = read(files.from);
  if (!files.check.empty()) sheets.checked = read(files.check);
  const auto sentences = files.rules.empty() ? nullptr : open(files.rules);
  if (sentences)
    std::tie(sheets.sentences, sheets.name_of_sentences) =
        std::pair(&sentences->stream(), sentences->name());
  return read_plan(std::move(sheets), request, print_warning);
}

class Planner {
 public:
  Planner(const Arguments& arguments, const plan::Plan& plan)
      : arguments_(arguments), plan_(plan), table_(plan.table) {
    if (!arguments.pivot.empty()) pivot_.emplace(table_, arguments.pivot, arguments.plan);
  }

  Exit run() const {
    if (!arguments_.plan_files.check.empty()) return check();
    if (arguments_.emit) {
      write_dlx(model_of(plan_).problem(), std::cout);
      if (text_of(1) != "1") print_error(complaint("the costs are in units of " + text_of(1)));
      return Exit::answered;
    }
    if (arguments_.count)
      return print_count(arguments_, count(model_of(plan_).problem(), settings_of(arguments_),
                                           {arguments_.limit}));
    const CostWords words{[this](Cost cost) { return text_of(cost); }, "plan"};
    const auto [found, status, statistics] =
        find_plans(plan_, settings_of(arguments_), arguments_.top,
                   [&](const Problem& problem, const Settings& settings) {
                     Arguments within = arguments_;
                     within.settings.time_limit = settings.time_limit;
                     return rank(within, problem, words);
                   });
    if (found.plans.empty() && status == Status::complete) return explain(found, statistics);
    Result<Ranking> ranking{{.bound = found.bound}, status, statistics};
    for (const auto& rows : found.plans) {
      if (&rows != found.plans.data() && !arguments_.json) print("\n");
      const Account account(plan_, rows);
      print_plan(rows, account, ranking);
      if (ranking.value.covers.empty()) write_page(rows, account, status);
      ranking.value.covers.push_back({account.total, {}});
    }
    print_bound(arguments_, ranking, words);
    return finish_listing(arguments_, status, found.plans.size(), statistics);
  }

 private:
  [[nodiscard]] std::string text_of(Cost cost) const { return plan_.prices.amount(cost).text(); }

  [[nodiscard]] plan::Layout cells_of(std::span<const std::size_t> rows) const {
    if (pivot_) return pivot_->of(rows);
    plan::Layout cells{table_.header.cells};
    for (const std::size_t row : rows) cells.push_back(table_.rows[row].cells);
    return cells;
  }

  [[nodiscard]] std::vector<std::string> notes_of(std::span<const std::size_t> rows,
                                                  const Account& account) const {
    std::vector<std::string> notes = plan_.impossible;
    std::ranges::move(account.lines(plan_.prices), std::back_inserter(notes));
    if (plan_.earlier)
      notes.push_back(fmt::format("rows added or dropped: {}", changes_of(plan_, rows)));
    return notes;
  }

  void add_account(JsonObject& line, const Account& account) const {
    std::vector<std::string> breaches;
    plan::Layout paid;
    for (const Account::Entry& entry : account.entries) {
      if (entry.is_broken) continue;
      breaches.insert(breaches.end(), entry.breaches.begin(), entry.breaches.end());
      paid.push_back({entry.rule->quoted(), text_of(entry.cost)});
    }
    line.add("short", breaches);
    if (!arguments_.plan_files.rules.empty()) line.add_rows("paid", paid);
  }

  void print_plan(std::span<const std::size_t> rows, const Account& account,
                  const Result<Ranking>& ranking) const {
    plan::Layout cells = cells_of(rows);
    if (arguments_.json) {
      std::vector<std::int64_t> lines;
      for (const std::size_t row : rows)
        lines.push_back(static_cast<std::int64_t>(table_.rows[row].line));
      JsonObject line = json_with_status(to_string(ranking.status));
      line.add("columns", cells.front())
          .add_rows("rows", {cells.begin() + 1, cells.end()})
          .add("lines", lines);
      add_amount(line, "cost", account.total, plan_.prices.amount(0).places);
      add_amount(line, "bound", ranking.value.bound, plan_.prices.amount(0).places);
      add_account(line, account);
      if (plan_.earlier) line.add("changes", std::uint64_t{changes_of(plan_, rows)});
      return print(line.line());
    }
    for (const auto& row : cells) {
      const std::string line = plan::to_csv(row, table_.separator);
      print(line.find('\x1b') == std::string::npos
                ? line
                : printable(line.substr(0, line.size() - 1)) + '\n');
    }
    flush();
    for (const std::string& note : notes_of(rows, account)) print_error(complaint(printable(note)));
    if (plan_.prices.has_costs()) print_total(arguments_, ranking.status, text_of(account.total));
  }

  void write_page(std::span<const std::size_t> rows, const Account& account, Status status) const {
    const std::string& path = arguments_.plan_files.page;
    if (path.empty()) return;
    std::vector<std::string> notes = notes_of(rows, account);
    if (plan_.prices.has_costs())
      notes.push_back("total " + text_of(account.total) +
                      (status == Status::stopped ? ", not proved to be the best" : ""));
    write_file(path,
               plan::page_of(std::filesystem::path(path).stem().string(), cells_of(rows), notes));
  }

  [[nodiscard]] Exit check() const {
    const Account account(plan_, plan_.checked);
    const std::vector<std::string> broken = broken_rules(plan_);
    if (arguments_.json) {
      JsonObject line = json_with_status("complete");
      add_amount(line.add("broken", broken), "cost", account.total, plan_.prices.amount(0).places);
      add_account(line, account);
      print(line.line());
    } else {
      for (const std::string& text : broken) print(printable(text) + '\n');
      if (broken.empty()) print("valid\n");
      Account paid = account;
      std::erase_if(paid.entries, [](const Account::Entry& entry) { return entry.is_broken; });
      flush();
      for (const std::string& note : paid.lines(plan_.prices))
        print_error(complaint(printable(note)));
      if (plan_.prices.has_costs())
        print_total(arguments_, Status::complete, text_of(account.total));
    }
    write_page(plan_.checked, account, Status::complete);
    return broken.empty() ? Exit::answered : Exit::no_solution;
  }

  [[nodiscard]] Exit explain(const plan::Found& found, const Statistics& proof) const {
    const std::vector<std::string> demands = conflict_text(plan_, found.conflict);
    if (arguments_.json)
      print(json_with_status("complete").add("rows", nullptr).add("conflict", demands).line());
    print_error(
        complaint(demands.empty() ? "no plan"
                  : found.is_conflict_minimal
                      ? "no plan, as these cannot all hold:"
                      : "no plan, as these cannot all hold, though some may be beside the point:"));
    for (const std::string& demand : demands) print_error("  " + printable(demand) + '\n');
    print_error(stats_line(arguments_, proof));
    return Exit::no_solution;
  }

  const Arguments& arguments_;
  const plan::Plan& plan_;
  const Table& table_;
  std::optional<plan::Pivot> pivot_;
};

}  // namespace

Exit run_plan(const Arguments& arguments) { return Planner(arguments, load_plan(arguments)).run(); }

}  // namespace dlx::cli
