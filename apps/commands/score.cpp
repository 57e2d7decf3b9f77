// The command for target Sudoku.
#include "cli/console.hpp"
#include "cli/results.hpp"
#include "cli/scores.hpp"
#include "cli/step_watcher.hpp"
#include "commands/commands.hpp"

#include <fmt/format.h>

namespace dlx::cli {
namespace {

void add_completions(const Arguments& arguments, const Puzzles& puzzles,
                     const Result<scoring::Completions>& result, Report& report) {
  const sudoku::Grid& puzzle = puzzles.grids[0];
  const bool stopped = result.status == Status::stopped;
  if (result.value.best.empty())
    add_pictures(
        arguments,
        {puzzle, puzzle, puzzles.symbols[0], true, stopped ? "score unknown" : "no completion"},
        report);
  for (const auto& [score, grid] : result.value.best) {
    if (!arguments.show && arguments.svg.empty()) break;
    const bool is_first = &grid == &result.value.best.front().grid;
    if (!is_first && arguments.show && !arguments.json)
      report.output += fmt::format("\nscore {}\n", score);
    const std::string_view hedge = is_first ? hedge_of(arguments.goal, result.status) : "";
    add_pictures(arguments,
                 {puzzle, grid, puzzles.symbols[0], true, fmt::format("score {}{}", hedge, score)},
                 report);
  }
}

void report_score(const Arguments& arguments, const Puzzles& puzzles,
                  const Result<scoring::Completions>& result, Report& report) {
  report.output = arguments.json ? score_json(arguments, result, puzzles.symbols[0]).line()
                                 : score_text(arguments, result) + '\n';
  add_completions(arguments, puzzles, result, report);
  const auto& [best, count, bound] = result.value;
  if (best.empty()) puzzles.explain_no_solution(0, report);
  if (result.status == Status::stopped && bound)
    report.errors +=
        complaint(fmt::format("{}: stopped; the bound is {}", puzzles.place(0), *bound));
  report.errors += stats_line(arguments, result.statistics,
                              count ? fmt::format("completions={}", *count) : "method=bound");
  report.nodes = result.statistics.nodes;
  report.exit = exit_for(result.status);
}

}  // namespace

Exit run_score(const Arguments& arguments) {
  using scoring::Method;
  const bool is_watched = arguments.trace || !arguments.tree.empty();
  const bool is_by_masks = arguments.method == Method::bitmask || arguments.method == Method::rows;
  if (is_watched && arguments.method != Method::links && !is_by_masks)
    throw Error("--trace and --tree show a plain search; add --method links, bitmask or rows");
  Scorers scorers(arguments);
  std::vector<draw::Figure> trees;
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    if (!scorers.accept(arguments, puzzles, is_watched || is_by_masks, report)) return;
    const sudoku::Grid& grid = puzzles.grids[0];
    const scoring::Scorer& scorer = scorers.get(arguments.method, grid.shape());
    if (!is_watched) return report_score(arguments, puzzles, scorer.best(grid, settings), report);
    StepWatcher watcher(arguments, words_for(grid.shape(), puzzles.symbols[0]));
    report_score(arguments, puzzles, scorer.best(grid, watcher.watching(settings)), report);
    if (!arguments.tree.empty() && trees.size() < draw::most_pictures)
      trees.push_back(watcher.tree());
  };
  Arguments batch = arguments;
  if (is_watched) batch.settings.threads = 1;  // So that the traces of two grids do not mix.
  const Exit exit = run_grid_batch(batch, {one_grid, answer});
  if (!trees.empty()) write_file(arguments.tree, draw::svg_sheet(trees));
  return exit;
}

}  // namespace dlx::cli
