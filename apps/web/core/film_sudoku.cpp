// The frames of `dlx score` by Dancing Links or by bitmasks.
#include "web/core/film.hpp"

#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/model.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx::web {
namespace {

using sudoku::Grid;

/// By item: the options that clash with no digit of the grid, or -1 if a digit has met it.
std::vector<std::int64_t> sizes_of_items(const sudoku::Model& model, const Grid& grid) {
  const Problem& problem = model.problem();
  std::vector<std::int64_t> sizes(problem.item_count());
  for (int cell = 0; cell < grid.shape().cells(); ++cell) {
    if (grid.digit(cell) == 0) continue;
    for (const Use use : problem.uses(model.option(cell, grid.digit(cell)))) sizes[use.item] = -1;
  }
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    const auto uses = problem.uses(option);
    if (std::ranges::any_of(uses, [&](Use use) { return sizes[use.item] < 0; })) continue;
    for (const Use use : uses) ++sizes[use.item];
  }
  return sizes;
}

/// The digits that each row, each column and each box still lacks.
std::vector<std::uint32_t> masks_of(const Grid& grid) {
  const sudoku::Shape shape = grid.shape();
  std::vector<std::uint32_t> masks(std::size_t{3} * shape.size(), grid.all_digits());
  for (int cell = 0; cell < shape.cells(); ++cell) {
    for (const int unit :
         {shape.row(cell), shape.size() + shape.column(cell), 2 * shape.size() + shape.box(cell)})
      masks[unit] &= grid.digit(cell) == 0 ? masks[unit] : ~grid.candidates(cell);
  }
  return masks;
}

std::string reason_to_choose(const SearchStep& step, bool by_links) {
  const std::string ways = counted(step.ways, by_links ? "option" : "digit");
  if (by_links)
    return step.ways == 1 ? "as that item has only 1 option left"
                          : fmt::format("as that item has {} left and none has fewer", ways);
  return fmt::format("as its three masks share {}",
                     step.ways == 1 ? "only 1 digit" : ways + " and no cell has fewer");
}

}  // namespace

std::string film_sudoku(std::string_view cells, bool by_links, const FrameQuery& query) {
  Grid givens;
  for (int cell = 0; cell < givens.shape().cells(); ++cell) {
    const char symbol = cells.at(cell);
    if (symbol >= '1' && symbol <= '9') givens.set_digit(cell, symbol - '0');
  }
  const sudoku::Model model(givens.shape());
  const cli::StepWords words = cli::words_for(givens.shape(), sudoku::usual_symbols);
  Film film(query);
  const auto describe = [&](JsonObject& frame, const std::string& why) {
    Grid grid = givens;
    for (const OptionId option : film.taken())
      grid.set_digit(model.candidate(option).cell, model.candidate(option).digit);
    frame.add("why", why).add("digits", to_line(grid));
    by_links ? frame.add("sizes", sizes_of_items(model, grid)) : frame.add("masks", masks_of(grid));
  };
  Settings settings{.engine = Engine::links};
  settings.on_step = [&](const SearchStep& step) {
    film.follow(step);
    film.step(name_of(step.kind), [&](JsonObject& frame) {
      describe(frame, film.why(step, words, reason_to_choose(step, by_links)));
      frame.add("trace", words.line_for(step));
      if (step.item) frame.add("item", std::uint64_t{*step.item});
      if (step.option) frame.add("cell", std::int64_t{model.candidate(*step.option).cell});
    });
  };
  const scoring::Scorer scorer(
      {.method = by_links ? scoring::Method::links : scoring::Method::bitmask});
  std::vector<scoring::Completion> best;
  film.run(
      [&] {
        film.step("start", [&](JsonObject& frame) {
          describe(frame, "Only the givens are placed. Press Play or Forward to start.");
        });
        best = scorer.best(givens, settings).value.best;
      },
      [&](JsonObject& frame) {
        describe(frame, best.empty()
                            ? "Every way has been tried, and the grid has no completion."
                            : fmt::format(
                                  "Every way has been tried. It met {}, and the best scores {}.",
                                  counted(film.counts().covers, "completion"), best.front().score));
      });
  return fmt::format(R"({{"frames":{}}})", film.frames());
}

}  // namespace dlx::web
