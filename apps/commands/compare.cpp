#include "cli/comparison.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/problem_file.hpp"
#include "cli/results.hpp"
#include "cli/scores.hpp"
#include "cli/signals.hpp"
#include "commands/commands.hpp"

#include <fmt/format.h>

#include <set>

namespace dlx::cli {
namespace {

/// Measures each in turn, and returns the answers that they reached.
std::set<std::string> compare(const Arguments& arguments,
                              const std::vector<Contestant>& contestants, const Settings& settings,
                              const std::string& place, Comparison& comparison, Report& report) {
  std::vector<ComparisonRow> rows;
  std::set<std::string> answers;
  for (const Contestant& contestant : contestants) {
    const Trial& trial = rows.emplace_back(measure(contestant, settings)).trial;
    if (trial.status != Status::stopped) answers.insert(trial.answer);
    report.errors += stats_line(arguments, trial.statistics, "method=" + contestant.name);
  }
  report.output = comparison.add(place, rows, arguments.json);
  if (answers.size() > 1) {
    report.errors += complaint(place + ": the methods disagree; please report this as a bug");
    report.worsen(Exit::no_solution);
  }
  if (interrupted()) report.worsen(Exit::stopped);
  return answers;
}

std::vector<Contestant> ways_to_score(const Arguments& arguments, Scorers& scorers,
                                      const Puzzles& puzzles) {
  const auto by = [&](scoring::Method method) {
    const scoring::Scorer& scorer = scorers.get(method, puzzles.grids[0].shape());
    return [&arguments, &puzzles, &scorer](const Settings& settings) {
      const auto result = scorer.best(puzzles.grids[0], settings);
      return Trial{result.status, result.statistics, score_text(arguments, result),
                   score_json(arguments, result, puzzles.symbols[0])};
    };
  };
  return {{"dlx", "exact cover on vector bit rows", by(scoring::Method::dlx)},
          {"bitmask", "masks; the cell with the fewest digits first", by(scoring::Method::bitmask)},
          {"rows", "masks; cells in a fixed order", by(scoring::Method::rows)},
          {"bound", "exact cover, pruned by a bound on the score", by(scoring::Method::bound)},
          {"links", "exact cover on classic Dancing Links", by(scoring::Method::links)}};
}

std::vector<Contestant> ways_to_count(const Problem& problem) {
  const auto by = [&problem](Engine engine, Memo memo) {
    return [&problem, engine, memo](Settings settings) {
      settings.engine = engine;
      const auto result = count(problem, settings, {.memo = memo});
      const std::string covers = result.value.to_string();
      return Trial{result.status, result.statistics, covers,
                   json_with_status(to_string(result.status)).add("count", covers)};
    };
  };
  return {
      {"links", "visits every cover on classic Dancing Links", by(Engine::links, Memo::never)},
      {"bit-rows", "visits every cover on vector bit rows", by(Engine::simd, Memo::never)},
      {"default", "dlx count, which need not visit them", by(Engine::automatic, Memo::automatic)}};
}

Exit compare_grids(const Arguments& arguments, Comparison& comparison) {
  Scorers scorers(arguments);
  // The threads go to each method in turn, not to several grids, or the times would mean little.
  Arguments one_at_a_time = arguments;
  one_at_a_time.settings.threads = 1;
  const auto answer = [&](const Puzzles& puzzles, Settings settings, Report& report) {
    settings.threads = arguments.settings.threads;
    if (!scorers.accept(arguments, puzzles, true, report)) return;
    if (compare(arguments, ways_to_score(arguments, scorers, puzzles), settings, puzzles.place(0),
                comparison, report)
            .contains("-1"))
      puzzles.explain_no_solution(0, report);
  };
  return run_grid_batch(one_at_a_time, {one_grid, answer});
}

Exit compare_problems(const Arguments& arguments, Comparison& comparison) {
  Exit exit = Exit::answered;
  for (const std::string& file : or_standard_input(arguments.files)) {
    Arguments one = arguments;
    one.files = {file};
    const Problem problem = load_problem(one);
    Report report;
    compare(arguments, ways_to_count(problem), settings_of(arguments),
            file == "-" ? "<stdin>" : printable(file), comparison, report);
    print(report.output);
    print_error(report.errors);
    exit = std::max(exit, report.exit);
    if (interrupted()) break;
  }
  return exit;
}

}  // namespace

Exit run_compare(const Arguments& arguments) {
  const bool has_grids = arguments.format == Format::automatic;
  Comparison comparison(has_grids ? "completions" : "covers", has_grids ? "bitmask" : "links");
  const Exit exit =
      has_grids ? compare_grids(arguments, comparison) : compare_problems(arguments, comparison);
  if (!arguments.json) print(comparison.totals());
  if (const auto charts = comparison.charts(); !arguments.svg.empty() && !charts.empty())
    write_file(arguments.svg, draw::svg_sheet(charts));
  return exit;
}

}  // namespace dlx::cli
