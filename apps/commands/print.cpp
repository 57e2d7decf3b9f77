// The command that writes Sudoku puzzles out again, unsolved.
#include "cli/console.hpp"
#include "cli/grid_batch.hpp"
#include "cli/printed_pages.hpp"
#include "commands/commands.hpp"
#include "draw/puzzle_page.hpp"

#include <fmt/format.h>

#include <utility>

namespace dlx::cli {

Exit run_sudoku_print(const Arguments& arguments) {
  std::vector<draw::Figure> pages;
  bool is_first = true;
  const auto answer = [&](const Puzzles& puzzles, const Settings& /*settings*/, Report& report) {
    const sudoku::Heading heading =
        puzzles.headings.empty() ? sudoku::Heading{} : puzzles.headings.at(0);
    const draw::PuzzlePage page{puzzles.grids[0], heading, puzzles.symbols[0]};
    try {
      report.output =
          arguments.puzzle_format != PuzzleFormat::usual
              ? puzzle_text(arguments, page.puzzle, heading) + '\n'
              : (std::exchange(is_first, false) ? "" : "\n") + draw::to_text(page, wants_color());
    } catch (const Error& error) {
      report = invalid_record(arguments, puzzles.place(0) + ": " + error.what());
    }
    if (arguments.svg.empty()) return;
    if (pages.size() == most_printed_puzzles)
      throw Error(
          fmt::format("--svg prints at most {} puzzles; split the file", most_printed_puzzles));
    pages.push_back(draw::to_svg(page));
  };
  Arguments in_order = arguments;
  in_order.settings.threads = 1;
  const Exit exit = run_grid_batch(in_order, {one_grid, answer});
  write_figures(arguments.svg, pages, {1, 1});
  return exit;
}

}  // namespace dlx::cli
