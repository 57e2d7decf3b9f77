// The commands that look at a draft of a Sudoku.
#include "cli/grid_batch.hpp"
#include "cli/json.hpp"
#include "cli/results.hpp"
#include "commands/commands.hpp"

#include <dlx/sudoku/draft.hpp>
#include <dlx/sudoku/rate.hpp>
#include <dlx/watchdog.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dlx::cli {
namespace {

/// Adds the line of an answer that a puzzle has only if it has a solution.
template <class Value>
void add_answer(const Arguments& arguments, const Puzzles& puzzles, const Result<Value>& result,
                const JsonObject& json, const std::string& line, Report& report) {
  report.output += arguments.json
                       ? json.line()
                       : (result.value ? line : std::string(failure_of(result.status))) + '\n';
  if (!result.value) puzzles.explain_no_solution(0, report);
  report.add_statistics(arguments, result.statistics);
  report.worsen(exit_for(result.status, result.value ? Exit::answered : Exit::no_solution));
}

std::string pencil_marks(const sudoku::Grid& grid, std::string_view symbols) {
  if (symbols.empty()) symbols = sudoku::usual_symbols;
  std::string marks;
  for (int cell = 0; cell < grid.shape().cells(); ++cell) {
    for (int digit = 1; digit <= grid.shape().size(); ++digit)
      marks += (grid.candidates(cell) & sudoku::only(digit)) != 0 ? symbols[digit - 1] : '.';
  }
  return marks;
}

std::string step_text(const Puzzles& puzzles, std::size_t index, const sudoku::Deduction& step) {
  std::vector<std::string> results;
  if (step.placed) results.push_back(puzzles.clue(index, *step.placed, "="));
  for (const sudoku::Candidate mark : step.removed)
    results.push_back(puzzles.clue(index, mark, "!="));
  return fmt::format("{}: {}, so {}", step.technique, step.reason, fmt::join(results, " "));
}

void add_rating(const Arguments& arguments, const Puzzles& puzzles, std::size_t index,
                const Result<sudoku::Rating>& result, Report& report) {
  const auto& [solutions, level, technique, deductions] = result.value;
  std::vector<std::string> steps;
  steps.reserve(deductions.size());
  for (const sudoku::Deduction& step : deductions) steps.push_back(step_text(puzzles, index, step));
  if (arguments.json) {
    JsonObject line = json_with_status(to_string(result.status));
    line.add("solutions", std::int64_t{solutions});
    level ? line.add("level", std::string(to_string(*level))).add("technique", technique)
          : line.add("level", nullptr).add("technique", nullptr);
    report.output += (arguments.steps ? line.add("steps", steps) : line).line();
  } else {
    report.output += level           ? fmt::format("{} {}", to_string(*level), technique)
                     : solutions > 1 ? "multiple solutions"
                                     : std::string(failure_of(result.status));
    for (const std::string& step : steps) report.output += "\n  " + step;
    report.output += '\n';
  }
  if (solutions == 0) puzzles.explain_no_solution(index, report);
  report.add_statistics(arguments, result.statistics);
  report.worsen(exit_for(result.status, level ? Exit::answered : Exit::no_solution));
}

}  // namespace

Exit run_sudoku_candidates(const Arguments& arguments) {
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    const sudoku::Grid& puzzle = puzzles.grids[0];
    const auto result = true_candidates(puzzle, settings);
    const std::string marks = result.value ? pencil_marks(*result.value, puzzles.symbols[0]) : "";
    JsonObject line = json_with_status(to_string(result.status));
    line.add("candidates", result.value ? std::optional(marks) : std::nullopt);
    add_answer(arguments, puzzles, result, line, marks, report);
    add_pictures(
        arguments,
        {puzzle, result.value ? *result.value : puzzle, puzzles.symbols[0], false,
         std::string(result.value ? "" : failure_of(result.status)), result.value.has_value()},
        report);
  };
  return run_grid_batch(arguments, {one_grid, answer});
}

Exit run_sudoku_spare(const Arguments& arguments) {
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    const sudoku::Grid& puzzle = puzzles.grids[0];
    const Watchdog watchdog(settings);
    auto result = spare_givens(puzzle, settings);
    std::vector<std::string> marks;
    if (result.value && puzzle.has_marks()) {
      auto [places, status, statistics] =
          spare_marks(puzzle, watchdog.remaining(result.statistics.nodes));
      statistics.nodes += result.statistics.nodes;
      statistics.seconds += result.statistics.seconds;
      result = {places ? result.value : std::nullopt, status, statistics};
      if (places) marks = puzzles.marks(0, *places);
    }
    std::vector<std::string> clues;
    for (const sudoku::Candidate given : result.value.value_or(std::vector<sudoku::Candidate>()))
      clues.push_back(puzzles.clue(0, given, "="));
    JsonObject line = json_with_status(to_string(result.status));
    result.value ? line.add("spare", clues) : line.add("spare", nullptr);
    if (result.value && puzzle.has_marks()) line.add("marks", marks);
    clues.insert(clues.end(), marks.begin(), marks.end());
    add_answer(arguments, puzzles, result, line,
               clues.empty() ? "none" : fmt::format("{}", fmt::join(clues, " ")), report);
  };
  return run_grid_batch(arguments, {one_grid, answer});
}

Exit run_sudoku_rate(const Arguments& arguments) {
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    const auto results = rate(puzzles.grids, settings, {arguments.steps, puzzles.symbols[0]});
    for (std::size_t i = 0; i < results.size(); ++i)
      add_rating(arguments, puzzles, i, results[i], report);
  };
  return run_grid_batch(arguments, {arguments.steps ? one_grid : as_many_as_pay, answer});
}

}  // namespace dlx::cli
