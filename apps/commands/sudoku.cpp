#include "cli/console.hpp"
#include "cli/grid_batch.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/reasons.hpp"
#include "cli/results.hpp"
#include "commands/commands.hpp"

#include <dlx/sudoku/why.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace dlx::cli {
namespace {

void add_solution(const Arguments& arguments, const Puzzles& puzzles, std::size_t index,
                  const Result<std::optional<sudoku::Grid>>& result, Report& report) {
  const std::string_view symbols = puzzles.symbols[index];
  const std::string_view failure = failure_of(result.status);
  std::optional<std::string> line;
  if (result.value) line = to_line(*result.value, symbols);
  if (arguments.json) {
    report.output += json_with_status(to_string(result.status)).add("grid", line).line();
  } else {
    report.output.append(line ? std::string_view(*line) : failure).push_back('\n');
  }
  const sudoku::Grid& puzzle = puzzles.grids[index];
  add_pictures(arguments,
               {puzzle, result.value ? *result.value : puzzle, symbols, false,
                result.value ? "" : std::string(failure)},
               report);
  if (!result.value) puzzles.explain_no_solution(index, report);
  report.worsen(exit_for(result.status, result.value ? Exit::answered : Exit::no_solution));
}

/// In place of "no solution". Its picture has only the clues at fault.
void add_reason(const Arguments& arguments, const Puzzles& puzzles, std::size_t index,
                const Result<sudoku::Explanation>& result, Report& report) {
  const sudoku::Shape shape = puzzles.grids[index].shape();
  const std::string_view symbols = puzzles.symbols[index];
  const sudoku::Conflict& conflict = result.value.conflict.value();
  std::vector<std::string> clues;
  sudoku::Grid at_fault(shape);
  at_fault.share_rules_of(puzzles.grids[index]);
  for (const sudoku::Candidate given : conflict.givens) {
    at_fault.set_digit(given.cell, given.digit);
    clues.push_back(puzzles.clue(index, given, "="));
  }
  for (const sudoku::Candidate mark : conflict.ruled_out)
    clues.push_back(puzzles.clue(index, mark, "!="));
  for (std::size_t place = at_fault.rules().size(); place-- > 0;) {
    if (!at_fault.rules()[place].cells.empty() && std::ranges::count(conflict.marks, place) == 0)
      at_fault.remove_rule(place);
  }
  const std::vector<std::string> marks = puzzles.marks(index, conflict.marks);
  JsonObject line = json_with_status(to_string(result.status));
  line.add("grid", nullptr).add("conflict", clues);
  if (!marks.empty()) line.add("marks", marks);
  for (const sudoku::Rule& rule : at_fault.rules()) {
    if (!rule.cells.empty()) clues.push_back(shape.cell_name(rule.cells.front()));
  }
  report.output += arguments.json  ? line.line()
                   : clues.empty() ? "no solution\n"
                                   : fmt::format("{}\n", fmt::join(clues, " "));
  add_pictures(arguments, {at_fault, at_fault, symbols, false, "no solution"}, report);
  report.errors += complaint(fmt::format("{}: {}", puzzles.place(index),
                                         result.status == Status::stopped ? conflict_not_minimal
                                         : clues.empty() ? "the rules alone leave no solution"
                                                         : "no solution"));
  for (const std::string& mark : marks) report.errors += "  " + mark + '\n';
  report.worsen(exit_for(result.status, Exit::no_solution));
}

/// In place of one solution, if there is a second. Returns whether there is.
bool add_two_solutions(const Arguments& arguments, const Puzzles& puzzles, std::size_t index,
                       const Settings& settings, Report& report) {
  const sudoku::Grid& puzzle = puzzles.grids[index];
  const std::string_view symbols = puzzles.symbols[index];
  std::vector<sudoku::Grid> two;
  const auto listed = for_each_solution(
      puzzle,
      [&](const sudoku::Grid& solution) {
        two.push_back(solution);
        return two.size() < 2;
      },
      settings);
  if (listed.status == Status::stopped)
    report.errors +=
        complaint(puzzles.place(index) + ": stopped while looking for a second solution");
  if (two.size() < 2) return false;
  std::vector<int> cells;
  std::vector<std::string> names;
  for (int cell = 0; cell < puzzle.shape().cells(); ++cell) {
    if (two[0].digit(cell) == two[1].digit(cell)) continue;
    cells.push_back(cell);
    names.push_back(puzzle.shape().cell_name(cell));
  }
  const std::string first = to_line(two[0], symbols);
  const std::string second = to_line(two[1], symbols);
  report.output += arguments.json ? json_with_status("complete")
                                        .add("grid", first)
                                        .add("other", second)
                                        .add("differ", names)
                                        .line()
                                  : first + '\n';
  for (const sudoku::Grid& solution : two)
    add_pictures(arguments, {puzzle, solution, symbols, false, "", false, cells}, report);
  report.errors += complaint(fmt::format("{}: several solutions; these two differ in {}",
                                         puzzles.place(index), fmt::join(names, " "))) +
                   fmt::format("  {}\n  {}\n", first, second);
  report.add_statistics(arguments, listed.statistics);
  return true;
}

/// Prints as it goes, since there may be no end of them.
void list_solutions(const Arguments& arguments, const Puzzles& puzzles, Settings settings,
                    Report& report) {
  const sudoku::Grid& puzzle = puzzles.grids[0];
  std::uint64_t shown = 0;
  const auto show = [&](const sudoku::Grid& solution) {
    const std::string line = to_line(solution, puzzles.symbols[0]);
    report.output +=
        arguments.json ? json_with_status("found").add("grid", line).line() : line + '\n';
    add_pictures(arguments, {puzzle, solution, puzzles.symbols[0], false, ""}, report);
    print(std::exchange(report.output, {}));
    return ++shown != arguments.limit;
  };
  settings.threads = arguments.settings.threads;
  const auto [count, status, statistics] = for_each_solution(puzzle, show, settings);
  if (arguments.json) {
    report.output = count_line(arguments, {count, status});
  } else if (count == 0 || status == Status::stopped) {
    report.output = fmt::format("{}\n", failure_of(status));
  }
  if (count == 0) puzzles.explain_no_solution(0, report);
  report.add_statistics(arguments, statistics);
  report.worsen(exit_for(status, count == 0 ? Exit::no_solution : Exit::answered));
}

Exit run_listing(const Arguments& arguments) {
  bool is_first = true;
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    if (!std::exchange(is_first, false) && !arguments.json) print("\n");
    list_solutions(arguments, puzzles, settings, report);
  };
  // The threads go to each puzzle in turn, so that the lines of two do not mix.
  Arguments one_at_a_time = arguments;
  one_at_a_time.settings.threads = 1;
  return run_grid_batch(one_at_a_time, {one_grid, answer});
}

scoring::Weights weights_to_emit(const Arguments& arguments, const sudoku::Grid& grid) {
  if (arguments.weights.empty()) return {};
  if (arguments.weights == "rings") return scoring::ring_weights(grid.shape());
  Input input(arguments.weights);
  scoring::Weights weights = scoring::read_weights(input.stream(), input.name());
  if (std::ssize(weights) == grid.shape().cells()) return weights;
  throw Error(input.name(), 0,
              fmt::format("{} weights do not suit a grid of {} cells; give one a cell",
                          weights.size(), grid.shape().cells()));
}

}  // namespace

Exit run_sudoku_solve(const Arguments& arguments) {
  if (arguments.all || arguments.limit) return run_listing(arguments);
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    const auto results = sudoku::solve(puzzles.grids, settings);
    for (std::size_t i = 0; i < results.size(); ++i) {
      if (arguments.why && !results[i].value && results[i].status == Status::complete) {
        const auto reason = sudoku::why(puzzles.grids[i], settings);
        if (reason.value.conflict) {
          add_reason(arguments, puzzles, i, reason, report);
          report.add_statistics(arguments, reason.statistics);
          continue;
        }
      }
      if (arguments.why && results[i].value &&
          add_two_solutions(arguments, puzzles, i, settings, report))
        continue;
      add_solution(arguments, puzzles, i, results[i], report);
      report.add_statistics(arguments, results[i].statistics);
    }
  };
  return run_grid_batch(arguments, {as_many_as_pay, answer});
}

Exit run_sudoku_count(const Arguments& arguments) {
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    const auto results = sudoku::count(puzzles.grids, settings, {.limit = arguments.limit});
    for (std::size_t i = 0; i < results.size(); ++i) {
      report.output += count_line(arguments, results[i]);
      if (results[i].value == 0) puzzles.explain_no_solution(i, report);
      report.add_statistics(arguments, results[i].statistics);
      report.worsen(exit_for(results[i].status));
    }
  };
  return run_grid_batch(arguments, {as_many_as_pay, answer});
}

Exit run_sudoku_emit(const Arguments& arguments) {
  Input input(or_standard_input(arguments.files).front());
  sudoku::Reader reader(input.stream(), input.name(), arguments.box, print_warning,
                        arguments.rules);
  const sudoku::Record record = reader.next().value();
  if (!record.grid) throw Error(input.name(), record.line, record.fault);
  if (const auto second = reader.next())
    throw Error(input.name(), second->line, "a second puzzle; give one to emit");
  const scoring::Weights weights = weights_to_emit(arguments, *record.grid);
  const auto cost_of = [&](int cell, int digit) {
    return weights.empty() ? 0 : weights[cell] * digit;
  };
  write_dlx(encode(*record.grid, cost_of), std::cout);
  return Exit::answered;
}

}  // namespace dlx::cli
