// The commands for queens and graphs.
#include <dlx/puzzles/graph.hpp>
#include <dlx/puzzles/queens.hpp>
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/puzzle.hpp"
#include "cli/ranking.hpp"
#include "commands/commands.hpp"
#include "plan/text.hpp"

#include <dlx/amounts.hpp>

#include <algorithm>

namespace dlx::cli {
namespace {

puzzles::Graph load_graph(const Arguments& arguments, bool is_weighted) {
  Input input(or_standard_input(arguments.files).front());
  return puzzles::read_graph(input.stream(), input.name(),
                             {arguments.header, print_warning, arguments.graph_format, is_weighted,
                              arguments.cost, arguments.decimal_mark, plan::normalized});
}

Puzzle puzzle_of(const puzzles::GraphModel& model) {
  return {model.problem, [&model](const Cover& cover, bool /*in_color*/) {
            std::string text;
            for (const OptionId option : cover) text.append(model.meanings[option]).append("\n");
            return text;
          }};
}

Exit print_best_matching(const Arguments& arguments, Puzzle puzzle, int places) {
  const CostWords words{[places](Cost cost) { return Decimal{cost, places}.text(); }, "matching"};
  const Result<Ranking> ranking = rank(arguments, puzzle.problem, words);
  for (RankedCover best : ranking.value.covers) {
    std::ranges::sort(best.cover);
    puzzle.add_to_json = [&](JsonObject& line, const Cover& /*cover*/) {
      add_amount(line, "cost", best.cost, places);
      add_amount(line, "bound", ranking.value.bound, places);
    };
    print(listing_of(arguments, puzzle).text_of(best.cover, to_string(ranking.status)));
    if (!arguments.json) print_total(arguments, ranking.status, words.text(best.cost));
  }
  print_bound(arguments, ranking, words);
  return finish_listing(arguments, ranking.status, ranking.value.covers.size(), ranking.statistics);
}

}  // namespace

Exit run_queens(const Arguments& arguments) {
  const int size = arguments.queens;
  const auto draw = [size](const Cover& cover, bool /*in_color*/) {
    return puzzles::draw_queens(size, cover);
  };
  return answer(arguments,
                {puzzles::queens(size), draw, [size] { return puzzles::queens_symmetries(size); }});
}

Exit run_graph_color(const Arguments& arguments) {
  const puzzles::Graph graph = load_graph(arguments, false);
  const auto loop =
      std::ranges::find_if(graph.edges, [](auto edge) { return edge.first == edge.second; });
  if (loop != graph.edges.end())
    print_error(complaint(quote(graph.names[loop->first]) +
                          " has a loop to itself, so there is no coloring"));
  return answer(arguments, puzzle_of(puzzles::colorings(graph, arguments.colors)));
}

Exit run_graph_match(const Arguments& arguments) {
  const bool wants_several = arguments.count || arguments.all || arguments.limit;
  const puzzles::Graph graph = load_graph(arguments, !wants_several && !arguments.no_cost);
  if (graph.weights.empty() && arguments.goal == Goal::maximize)
    throw Error("--maximize: the edges have no weights; give each one");
  const puzzles::GraphModel model = puzzles::matchings(graph);
  const Puzzle puzzle = puzzle_of(model);
  if (wants_several || arguments.emit) return answer(arguments, puzzle);
  if (!graph.weights.empty()) return print_best_matching(arguments, puzzle, graph.decimal_places);
  return print_cover(arguments, perfect_matching(model, settings_of(arguments)),
                     listing_of(arguments, puzzle));
}

}  // namespace dlx::cli
