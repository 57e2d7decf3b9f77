// The command that makes Sudoku puzzles.
#include "cli/console.hpp"
#include "cli/grid_batch.hpp"
#include "cli/json.hpp"
#include "cli/pipeline.hpp"
#include "cli/printed_pages.hpp"
#include "cli/results.hpp"
#include "commands/commands.hpp"

#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/solve.hpp>

#include <fmt/format.h>

#include <atomic>
#include <limits>

namespace dlx::cli {
namespace {

sudoku::Shape shape_to_generate(const Arguments& arguments) {
  if (!arguments.box) return sudoku::Shape::of_size(arguments.size.value_or(9));
  if (arguments.size && *arguments.size != arguments.box->size()) {
    throw Error(fmt::format("--box makes a grid of size {}, not {}; drop --size or change one",
                            arguments.box->size(), *arguments.size));
  }
  return *arguments.box;
}

class Generation {
 public:
  explicit Generation(const Arguments& arguments)
      : arguments_(arguments),
        query_{.puzzles = 0,
               .seed = seed_of(arguments),
               .shape = shape_to_generate(arguments),
               .symmetric = arguments.symmetric,
               .clues = arguments.clues,
               .unique = arguments.unique,
               .level = arguments.difficulty,
               .kind = arguments.kind,
               .more_rules = sudoku::rules::named(arguments.rules)},
        printed_(arguments.svg.empty() ? 0 : static_cast<std::size_t>(arguments.how_many)) {
    if (is_limited()) query_.most_drafts = std::numeric_limits<std::uint64_t>::max();
  }

  std::optional<Job> next_job() {
    // A limit holds for each puzzle, so with one they are made singly.
    const bool is_slow = query_.shape.size() > 9 || query_.kind != sudoku::Kind::classic ||
                         !query_.more_rules.empty();
    query_.first += query_.puzzles;
    query_.puzzles = static_cast<std::size_t>(std::min<std::uint64_t>(
        is_limited() || is_slow ? 1 : 128, arguments_.how_many - query_.first));
    if (query_.puzzles == 0 || has_given_up_) return std::nullopt;
    const std::uint64_t done = query_.first + query_.puzzles;
    return Job{[this, query = query_](const Settings& settings) { return make(query, settings); },
               done == arguments_.how_many,
               static_cast<double>(done) / static_cast<double>(arguments_.how_many)};
  }

  [[nodiscard]] std::vector<PrintedPuzzle> printed() const {
    std::vector<PrintedPuzzle> made;
    for (const auto& puzzle : printed_) {
      if (puzzle) made.push_back(*puzzle);
    }
    return made;
  }

 private:
  [[nodiscard]] bool is_limited() const {
    return arguments_.settings.time_limit || arguments_.settings.node_limit;
  }

  Report make(const sudoku::GenerateQuery& query, const Settings& settings) {
    Report report;
    const auto [puzzles, status, statistics] = generate(settings, query);
    auto number = static_cast<std::size_t>(query.first);
    for (const sudoku::Grid& puzzle : puzzles) {
      const std::string line = arguments_.puzzle_format == PuzzleFormat::usual
                                   ? puzzle_line(puzzle, query.kind)
                                   : puzzle_text(arguments_, puzzle, {});
      report.output +=
          arguments_.json ? json_with_status("complete").add("grid", line).line() : line + '\n';
      if (!printed_.empty()) keep_for_print(number++, puzzle);
    }
    report.add_statistics(arguments_, statistics);
    report.exit = exit_for(status);
    if (status != Status::stopped) return report;
    const bool is_out_of_drafts = statistics.stop_reason == StopReason::none;
    if (is_out_of_drafts && has_given_up_.exchange(true)) return report;
    report.output =
        arguments_.json ? json_with_status("stopped").add("grid", nullptr).line() : "stopped\n";
    if (statistics.stop_reason != StopReason::interrupt) {
      report.errors += complaint(fmt::format(
          "found no such puzzle within the limit, and there may be none; ask for less, or {}",
          is_out_of_drafts ? "give --time-limit to try for longer" : "raise the limit"));
    }
    return report;
  }

  /// Each job has places of its own.
  void keep_for_print(std::size_t number, const sudoku::Grid& puzzle) {
    std::string caption = std::to_string(number + 1);
    if (arguments_.difficulty) caption += fmt::format(" ({})", to_string(*arguments_.difficulty));
    printed_[number] = {puzzle, sudoku::solve(puzzle).value.value(), caption};
  }

  const Arguments& arguments_;
  sudoku::GenerateQuery query_;
  std::vector<std::optional<PrintedPuzzle>> printed_;
  std::atomic<bool> has_given_up_ = false;
};

}  // namespace

Exit run_sudoku_generate(const Arguments& arguments) {
  if (!arguments.svg.empty() && arguments.how_many > most_printed_puzzles)
    throw Error(
        fmt::format("--svg prints at most {} puzzles; ask for fewer", most_printed_puzzles));
  Generation generation(arguments);
  const Exit exit = run_in_order(arguments, [&] { return generation.next_job(); }).exit;
  write_pages(arguments.svg, generation.printed());
  return exit;
}

}  // namespace dlx::cli
