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

#include <iostream>

namespace dlx::cli {
namespace {

auto job_sizes(const Arguments& arguments) {
  return
      [&](sudoku::Shape shape) { return batch_size(shape, arguments.rules, arguments.settings); };
}

void add_solution(const Arguments& arguments, const Puzzles& puzzles, std::size_t index,
                  const Result<std::optional<sudoku::Grid>>& result, Report& report) {
  const std::string_view symbols = puzzles.symbols[index];
  const std::string_view failure = result.status == Status::stopped ? "stopped" : "no solution";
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
  if (!result.value) puzzles.explain_no_solution(index, arguments.rules, report);
  report.worsen(exit_for(result.status, result.value ? Exit::answered : Exit::no_solution));
}

void add_statistics(const Arguments& arguments, const Statistics& statistics, Report& report) {
  report.errors += stats_line(arguments, statistics);
  report.nodes += statistics.nodes;
}

/// In place of "no solution". Its picture has only the givens at fault.
void add_reason(const Arguments& arguments, const Puzzles& puzzles, std::size_t index,
                const Result<sudoku::Explanation>& result, Report& report) {
  const sudoku::Shape shape = puzzles.grids[index].shape();
  const std::string_view symbols = puzzles.symbols[index];
  const sudoku::Conflict& conflict = result.value.conflict.value();
  std::vector<std::string> clues;
  const auto write_in = [&](sudoku::Grid& grid, sudoku::Candidate clue, std::string_view sign) {
    grid.set_digit(clue.cell, clue.digit);
    clues.push_back(shape.cell_name(clue.cell).append(sign) + cell_text(grid, clue.cell, symbols));
  };
  sudoku::Grid at_fault(shape);
  sudoku::Grid scratch(shape);
  for (const sudoku::Candidate given : conflict.givens) write_in(at_fault, given, "=");
  for (const sudoku::Candidate mark : conflict.ruled_out) write_in(scratch, mark, "!=");
  report.output += arguments.json ? json_with_status(to_string(result.status))
                                        .add("grid", nullptr)
                                        .add("conflict", clues)
                                        .line()
                                  : fmt::format("{}\n", fmt::join(clues, " "));
  add_pictures(arguments, {at_fault, at_fault, symbols, false, "no solution"}, report);
  report.errors += complaint(
      fmt::format("{}: {}", puzzles.place(index),
                  result.status == Status::stopped ? conflict_not_minimal : "no solution"));
  report.worsen(exit_for(result.status, Exit::no_solution));
}

sudoku::Shape shape_to_generate(const Arguments& arguments) {
  if (!arguments.box) return sudoku::Shape::of_size(arguments.size.value_or(9));
  if (arguments.size && *arguments.size != arguments.box->size()) {
    throw Error(fmt::format("--box makes a grid of size {}, not {}; drop --size or change one",
                            arguments.box->size(), *arguments.size));
  }
  return *arguments.box;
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
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    const auto results = sudoku::solve(puzzles.grids, settings, {arguments.rules});
    for (std::size_t i = 0; i < results.size(); ++i) {
      if (arguments.why && !results[i].value && results[i].status == Status::complete) {
        const auto reason = sudoku::why(puzzles.grids[i], settings, {arguments.rules});
        if (reason.value.conflict) {
          add_reason(arguments, puzzles, i, reason, report);
          add_statistics(arguments, reason.statistics, report);
          continue;
        }
      }
      add_solution(arguments, puzzles, i, results[i], report);
      add_statistics(arguments, results[i].statistics, report);
    }
  };
  return run_grid_batch(arguments, {job_sizes(arguments), answer});
}

Exit run_sudoku_count(const Arguments& arguments) {
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    const auto results = sudoku::count(puzzles.grids, settings, {arguments.rules, arguments.limit});
    for (std::size_t i = 0; i < results.size(); ++i) {
      report.output += count_line(arguments, results[i]);
      if (results[i].value == 0) puzzles.explain_no_solution(i, arguments.rules, report);
      add_statistics(arguments, results[i].statistics, report);
      report.worsen(exit_for(results[i].status));
    }
  };
  return run_grid_batch(arguments, {job_sizes(arguments), answer});
}

Exit run_sudoku_generate(const Arguments& arguments) {
  sudoku::GenerateQuery query{0,
                              seed_of(arguments),
                              0,
                              shape_to_generate(arguments),
                              arguments.rules,
                              arguments.symmetric,
                              arguments.clues};
  // A limit holds for each puzzle, so with one they are made singly.
  const bool is_limited = arguments.settings.time_limit || arguments.settings.node_limit;
  const std::uint64_t puzzles_a_job = is_limited || query.shape.size() > 9 ? 1 : 128;
  const auto next_job = [&]() -> std::optional<Job> {
    query.first += query.puzzles;
    query.puzzles = std::min(puzzles_a_job, arguments.how_many - query.first);
    if (query.puzzles == 0) return std::nullopt;
    const auto make = [&arguments, query](const Settings& settings) {
      Report report;
      const auto made = generate(settings, query);
      for (const sudoku::Grid& grid : made.value) {
        report.output +=
            arguments.json
                ? json_with_status(to_string(made.status)).add("grid", to_line(grid)).line()
                : to_line(grid) + '\n';
      }
      if (made.status == Status::stopped)
        report.output =
            arguments.json ? json_with_status("stopped").add("grid", nullptr).line() : "stopped\n";
      add_statistics(arguments, made.statistics, report);
      report.exit = exit_for(made.status);
      return report;
    };
    const std::uint64_t done = query.first + query.puzzles;
    return Job{make, done == arguments.how_many,
               static_cast<double>(done) / static_cast<double>(arguments.how_many)};
  };
  return run_in_order(arguments, next_job).exit;
}

Exit run_sudoku_emit(const Arguments& arguments) {
  Input input(or_standard_input(arguments.files).front());
  sudoku::Reader reader(input.stream(), input.name(), arguments.box, print_warning);
  const sudoku::Record record = reader.next().value();
  if (!record.grid) throw Error(input.name(), record.line, record.fault);
  if (const auto second = reader.next())
    throw Error(input.name(), second->line, "a second puzzle; give one to emit");
  const scoring::Weights weights = weights_to_emit(arguments, *record.grid);
  const auto cost_of = [&](int cell, int digit) {
    return weights.empty() ? 0 : weights[cell] * digit;
  };
  write_dlx(encode(*record.grid, arguments.rules, cost_of), std::cout);
  return Exit::answered;
}

}  // namespace dlx::cli
