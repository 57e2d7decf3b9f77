// Tilings, queens and graphs: each builds a `Puzzle`, and one function answers for them all.
#include <dlx/puzzles/graph.hpp>
#include <dlx/puzzles/queens.hpp>
#include <dlx/puzzles/symmetry.hpp>
#include <dlx/puzzles/tiling.hpp>
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/listing.hpp"
#include "cli/reasons.hpp"
#include "cli/results.hpp"
#include "commands/commands.hpp"
#include "draw/tiling_picture.hpp"

#include <iostream>
#include <sstream>

namespace dlx::cli {
namespace {

using Draw = std::function<std::string(const Cover&, bool in_color)>;

struct Puzzle {
  const Problem& problem;
  Draw draw;
  std::function<puzzles::Symmetries()> symmetries = [] { return puzzles::Symmetries(); };
};

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

Listing listing_of(const Arguments& arguments, const Draw& draw) {
  return {[&, in_color = wants_color()](const Cover& cover, std::string_view status) {
    if (!arguments.json) return draw(cover, in_color);
    return json_with_status(status)
        .add("cover", cover)
        .add("lines", lines_of(draw(cover, false)))
        .line();
  }};
}

Exit answer(const Arguments& arguments, const Puzzle& puzzle) {
  if (arguments.emit) {
    write_dlx(puzzle.problem, std::cout);
    return Exit::answered;
  }
  Listing listing = listing_of(arguments, puzzle.draw);
  if (arguments.up_to_symmetry) listing.classes.generators = puzzle.symmetries();
  if (!arguments.count) return print_covers(arguments, puzzle.problem, listing);
  const Settings settings = settings_of(arguments);
  return print_count(arguments, arguments.up_to_symmetry
                                    ? count_classes(puzzle.problem, settings, listing.classes)
                                    : count(puzzle.problem, settings));
}

puzzles::Board load_board(const std::string& size_or_file) {
  if (auto board = puzzles::box_board(size_or_file)) return std::move(*board);
  Input input(size_or_file);
  return puzzles::read_board(input.stream(), input.name());
}

std::vector<puzzles::Piece> load_pieces(const std::string& name_or_file) {
  if (auto pieces = puzzles::named_pieces(name_or_file)) return std::move(*pieces);
  Input input(name_or_file);
  return puzzles::read_pieces(input.stream(), input.name());
}

/// Weights say more than a conflict does, and are found far sooner.
Result<Explanation> explain(const Arguments& arguments, const Problem& problem) {
  const auto [argument, status, statistics] = refute(problem, settings_of(arguments));
  if (argument) return {{.conflict = Conflict{.argument = argument}}, status, statistics};
  if (status == Status::stopped) return {{}, status, statistics};
  Settings settings = settings_of(arguments);
  if (settings.time_limit)
    settings.time_limit = std::max(*settings.time_limit - statistics.seconds, 0.0);
  return why(problem, settings);
}

Exit print_why(const Arguments& arguments, const puzzles::Tiling& tiling, const Draw& draw,
               std::vector<draw::Figure>& figures) {
  const Problem& problem = tiling.problem();
  const auto result = explain(arguments, problem);
  const auto& [cover, conflict] = result.value;
  if (!conflict)
    return print_cover(arguments, {cover, result.status, result.statistics},
                       listing_of(arguments, draw));

  const puzzles::Cells& cells = tiling.board().cells;
  JsonObject line = json_with_status(to_string(result.status));
  line.add("cover", nullptr);
  draw::Marks marks;
  std::string details;
  if (const std::optional<Argument>& argument = conflict->argument) {
    for (const auto [item, weight] : argument->weights) {
      if (item < cells.size()) marks[cells[item]] = std::to_string(weight);
    }
    const bool weighs_pieces = marks.size() < argument->weights.size();
    details = argument_text(*argument,
                            {weighs_pieces ? "cells and pieces" : "cells", "placement", "tiling"}) +
              weights_text(*argument, problem, static_cast<ItemId>(cells.size()));
    add_argument(line, problem, *argument);
  } else {
    details =
        complaint("the cells marked # cannot each be covered once, whatever lies on the others");
    for (const ItemId item : conflict->items) {
      if (item < cells.size()) {
        marks[cells[item]] = "#";
      } else {
        details += "  with the copies given of " + printable(problem.name(item)) + '\n';
      }
    }
    add_conflict(line, problem, *conflict);
  }
  const std::string drawing = draw::to_text(tiling.board(), marks);
  print(arguments.json ? line.add("lines", lines_of(drawing)).line() : drawing);
  if (!arguments.svg.empty()) figures.push_back(draw::to_svg(tiling.board(), marks));
  return finish_reasons(arguments, result, details);
}

puzzles::Graph load_graph(const Arguments& arguments) {
  Input input(or_standard_input(arguments.files).front());
  return puzzles::read_graph(input.stream(), input.name(), {arguments.header, print_warning});
}

Exit answer(const Arguments& arguments, const puzzles::GraphModel& model) {
  const auto draw = [&](const Cover& cover, bool /*in_color*/) {
    std::string text;
    for (const OptionId option : cover) text.append(model.meanings[option]).append("\n");
    return text;
  };
  return answer(arguments, {model.problem, draw});
}

}  // namespace

Exit run_tile(const Arguments& arguments) {
  const puzzles::Board board = load_board(arguments.board);
  const std::vector<puzzles::Piece> pieces = load_pieces(arguments.pieces);
  if (const auto mismatch = puzzles::area_mismatch(board, pieces)) {
    print_error(complaint(*mismatch));
    if (arguments.count) return print_count(arguments, {});
    if (!arguments.emit && !arguments.why)
      return finish_listing(arguments, Status::complete, 0, {});
  }
  const puzzles::Tiling tiling(board, pieces, !arguments.no_flip);
  std::vector<draw::Figure> figures;
  const auto draw = [&](const Cover& cover, bool in_color) {
    const puzzles::Layout layout = tiling.layout(cover);
    if (!arguments.svg.empty() && figures.size() < draw::most_pictures)
      figures.push_back(draw::to_svg(layout));
    return draw::to_text(layout, in_color);
  };
  const Exit exit =
      arguments.why
          ? print_why(arguments, tiling, draw, figures)
          : answer(arguments, {tiling.problem(), draw, [&] { return tiling.symmetries(); }});
  if (!figures.empty()) write_file(arguments.svg, draw::svg_sheet(figures));
  return exit;
}

Exit run_queens(const Arguments& arguments) {
  const int size = arguments.queens;
  const auto draw = [size](const Cover& cover, bool /*in_color*/) {
    return puzzles::draw_queens(size, cover);
  };
  return answer(arguments,
                {puzzles::queens(size), draw, [size] { return puzzles::queens_symmetries(size); }});
}

Exit run_graph_color(const Arguments& arguments) {
  return answer(arguments, puzzles::colorings(load_graph(arguments), arguments.colors));
}

Exit run_graph_match(const Arguments& arguments) {
  return answer(arguments, puzzles::matchings(load_graph(arguments)));
}

}  // namespace dlx::cli
