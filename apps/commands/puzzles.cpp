// The commands for queens and graphs.
#include <dlx/puzzles/graph.hpp>
#include <dlx/puzzles/queens.hpp>
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/puzzle.hpp"
#include "commands/commands.hpp"

namespace dlx::cli {
namespace {

puzzles::Graph load_graph(const Arguments& arguments) {
  Input input(or_standard_input(arguments.files).front());
  return puzzles::read_graph(input.stream(), input.name(), {arguments.header, print_warning});
}

Exit answer_graph(const Arguments& arguments, const puzzles::GraphModel& model) {
  const auto draw = [&](const Cover& cover, bool /*in_color*/) {
    std::string text;
    for (const OptionId option : cover) text.append(model.meanings[option]).append("\n");
    return text;
  };
  return answer(arguments, {model.problem, draw});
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
  return answer_graph(arguments, puzzles::colorings(load_graph(arguments), arguments.colors));
}

Exit run_graph_match(const Arguments& arguments) {
  return answer_graph(arguments, puzzles::matchings(load_graph(arguments)));
}

}  // namespace dlx::cli
