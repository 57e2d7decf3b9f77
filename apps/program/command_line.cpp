#include "program/command_line.hpp"

#include "cli/console.hpp"
#include "commands/commands.hpp"
#include "program/flags.hpp"

#include <dlx/threads.hpp>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <sstream>
#include <utility>

namespace dlx::cli {
namespace {

struct CommandEntry {
  std::string_view group;
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  void (Flags::*declare)();
  Command run;
};

constexpr auto commands = std::to_array<CommandEntry>({
    {"", "score", "Print the best target score of each Sudoku grid", "score --show grid.txt",
     &Flags::score, run_score},
    {"", "compare", "Set the search methods side by side, on grids or problems", "compare grid.txt",
     &Flags::compare, run_compare},
    {"", "solve", "Print a cover of an exact-cover problem", "solve --limit 3 problem.dlx",
     &Flags::solve, run_solve},
    {"", "count", "Count the covers", "count --checkpoint saved.json problem.dlx", &Flags::count,
     run_count},
    {"", "best", "Print the cover of least cost", "best --top 3 --numbers roster.dlx", &Flags::best,
     run_best},
    {"", "sample", "Draw covers uniformly at random", "sample -n 5 --seed 1 problem.dlx",
     &Flags::sample, run_sample},
    {"", "symmetry", "Print how many symmetries a problem has, and their generators",
     "symmetry problem.dlx", &Flags::symmetry, run_symmetry},
    {"", "verify", "Check covers against their problem", "verify problem.dlx answer.txt",
     &Flags::verify, run_verify},
    {"", "convert", "Write a problem for another tool", "convert --to lp problem.dlx",
     &Flags::convert, run_convert},
    {"", "merge", "Add up the parts of a count", "merge part-*.json", &Flags::merge, run_merge},
    {"sudoku", "solve", "Print a solution of each puzzle", "sudoku solve puzzles.txt",
     &Flags::sudoku_solve, run_sudoku_solve},
    {"sudoku", "count", "Count the solutions of each puzzle", "sudoku count --limit 2 puzzles.txt",
     &Flags::sudoku_count, run_sudoku_count},
    {"sudoku", "candidates", "Print the digits that some solution has in each cell",
     "sudoku candidates --show draft.txt", &Flags::sudoku_candidates, run_sudoku_candidates},
    {"sudoku", "spare", "Print the givens and marks of which any one can go",
     "sudoku spare draft.txt", &Flags::sudoku_spare, run_sudoku_spare},
    {"sudoku", "rate", "Print how hard each puzzle is to solve by hand",
     "sudoku rate --steps draft.txt", &Flags::sudoku_rate, run_sudoku_rate},
    {"sudoku", "generate", "Make puzzles with one solution", "sudoku generate -n 10 --symmetric",
     &Flags::sudoku_generate, run_sudoku_generate},
    {"sudoku", "print", "Print each puzzle unsolved, or write it for f-puzzles or SudokuPad",
     "sudoku print --to link draft.json", &Flags::sudoku_print, run_sudoku_print},
    {"sudoku", "emit", "Print a puzzle in DLX format", "sudoku emit grid.txt", &Flags::sudoku_emit,
     run_sudoku_emit},
    {"", "plan", "Choose the best rows of a spreadsheet",
     "plan people.csv shifts.csv --rules ward.txt", &Flags::plan, run_plan},
    {"", "tile", "Pack pieces into a flat or a solid board",
     "tile --board 6x10 --pieces pentominoes", &Flags::tile, run_tile},
    {"", "queens", "Place N queens that attack no other", "queens 8 --count", &Flags::queens,
     run_queens},
    {"graph", "color", "Color a graph so that no neighbors match",
     "graph color edges.txt --colors 3", &Flags::graph_color, run_graph_color},
    {"graph", "match", "Find a perfect matching", "graph match edges.txt --count",
     &Flags::graph_match, run_graph_match},
});

constexpr std::string_view overview = R"(Examples:
  dlx score --show grid.txt
  dlx count problem.dlx
  dlx sudoku generate -n 3 | dlx sudoku solve
  dlx tile --board 6x10 --pieces pentominoes

Run dlx COMMAND --help for a command's flags.
Exit: 0 answered, 1 no solution, 2 bad usage or input, 3 stopped.)";

/// The fewest letters to add, drop or change that turn one word into the other.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t changed = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

/// Throws `Error` if `word` is no command of `group`, and names the nearest one.
void check_command(std::string_view group, std::string_view word) {
  if (word.starts_with('-')) return;
  std::string nearest;
  std::size_t least = 3;
  const auto consider = [&](std::string_view within, std::string_view name) {
    const std::size_t distance = edit_distance(word, name) + (within == group ? 0 : 1);
    if (name.empty() || distance >= least) return;
    least = distance;
    nearest = fmt::format("{}{}{}", within, within.empty() ? "" : " ", name);
  };
  for (const CommandEntry& entry : commands) {
    consider(entry.group, entry.name);
    consider("", entry.group);
  }
  if (least == 0) return;
  throw Error(fmt::format("{} is no command; {}", quote(word),
                          nearest.empty() ? fmt::format("run dlx {}{}--help for a list", group,
                                                        group.empty() ? "" : " ")
                                          : fmt::format("did you mean 'dlx {}'?", nearest)));
}

}  // namespace

Invocation parse_command_line(int argc, const char* const* argv) {
  Invocation invocation;
  invocation.arguments.settings.threads = usable_cores();
  CLI::App app("A fast exact-cover solver.", "dlx");
  app.set_version_flag("--version", "dlx " DLX_VERSION)->description("Print the version");
  app.require_subcommand(0, 1)->footer(std::string(overview));
  std::map<std::string_view, CLI::App*> groups{{"", &app}};
  groups["sudoku"] =
      app.add_subcommand("sudoku", "Solve, examine and generate Sudoku and its variants")
          ->require_subcommand(1);
  groups["graph"] = app.add_subcommand("graph", "Color or match a graph")->require_subcommand(1);
  for (const CommandEntry& entry : commands) {
    CLI::App* const command =
        groups[entry.group]->add_subcommand(std::string(entry.name), std::string(entry.summary));
    command->footer(fmt::format("Example:\n  dlx {}", entry.example));
    // Only the command that is run declares its flags, which keeps start-up short.
    command->preparse_callback([&invocation, &entry, command](std::size_t /*remaining*/) {
      invocation.command = entry.run;
      (Flags(*command, invocation.arguments).*entry.declare)();
    });
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    print(text.str());
    return {};
  } catch (const CLI::ParseError& error) {
    if (argc > 1) check_command("", argv[1]);
    if (argc > 2 && groups.contains(argv[1])) check_command(argv[1], argv[2]);
    throw Error(fmt::format("{}; add --help for the usage", printable(error.what())));
  }
  if (invocation.command == nullptr) throw Error("no command; run dlx --help for a list");
  resolve(invocation.arguments.settings.kernel);
  return invocation;
}

}  // namespace dlx::cli
