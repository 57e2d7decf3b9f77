// The command for tilings.
#include <dlx/puzzles/tiling.hpp>
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/puzzle.hpp"
#include "cli/reasons.hpp"
#include "cli/results.hpp"
#include "commands/commands.hpp"
#include "draw/tiling_picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace dlx::cli {
namespace {

using Pieces = std::vector<puzzles::Piece>;

Pieces load_pieces(const Arguments& arguments) {
  std::optional<Pieces> pieces = puzzles::named_pieces(arguments.pieces);
  if (!pieces) {
    Input input(arguments.pieces);
    pieces = read_pieces(input.stream(), input.name(),
                         arguments.cells.value_or(puzzles::Lattice::square));
  }
  for (puzzles::Piece& piece : *pieces) {
    if (piece.lattice != arguments.cells.value_or(piece.lattice))
      throw Error("--cells: this set has cells of another shape; drop the flag");
    if (arguments.copies) piece.copies = puzzles::parse_copies(*arguments.copies);
    piece.may_flip = piece.may_flip && !arguments.no_flip;
  }
  return *pieces;
}

puzzles::Board load_board(const std::string& size_or_file, const Pieces& pieces) {
  if (auto board = box_board(size_or_file, pieces.front().lattice)) return std::move(*board);
  Input input(size_or_file);
  return read_board(input.stream(), input.name(), pieces);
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

Exit print_why(const Arguments& arguments, const puzzles::Tiling& tiling, const Puzzle& puzzle,
               std::vector<draw::Figure>& figures) {
  const Problem& problem = tiling.problem();
  const auto result = explain(arguments, problem);
  const auto& [cover, conflict] = result.value;
  if (!conflict)
    return print_cover(arguments, {cover, result.status, result.statistics},
                       listing_of(arguments, puzzle));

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

Exit print_pieces(const Arguments& arguments, const Pieces& pieces,
                  std::vector<draw::Figure>& figures) {
  for (const puzzles::Piece& piece : pieces) {
    const std::string text = draw::to_text(piece);
    print(arguments.json ? json_with_status("complete").add("lines", lines_of(text)).line()
                         : (&piece == pieces.data() ? "" : "\n") + text);
    if (!arguments.svg.empty() && figures.size() < draw::most_pictures)
      figures.push_back(draw::to_svg(piece));
  }
  return Exit::answered;
}

Exit print_subsets(const Arguments& arguments, const puzzles::Board& board, const Pieces& pieces) {
  const auto [subsets, status, statistics] = count_subsets(
      board, pieces, settings_of(arguments),
      {arguments.subsets.value(), arguments.up_to_symmetry, arguments.rotations_only});
  const bool are_letters =
      std::ranges::all_of(pieces, [](const auto& piece) { return piece.name.size() == 1; });
  for (const auto& [chosen, tilings] : subsets) {
    std::vector<std::string> names;
    names.reserve(chosen.size());
    for (const std::size_t piece : chosen) names.push_back(pieces[piece].name);
    print(arguments.json ? json_with_status(to_string(status))
                               .add("pieces", names)
                               .add("count", std::to_string(tilings))
                               .line()
                         : printable(fmt::format("{} ", fmt::join(names, are_letters ? "" : ","))) +
                               count_line(arguments, {tilings, status}));
  }
  return finish_listing(arguments, status, subsets.size(), statistics);
}

/// The name and the cells of each piece.
void add_pieces(JsonObject& object, const puzzles::Tiling& tiling, const Cover& cover) {
  std::vector<std::vector<std::string>> cells;
  for (const OptionId option : cover) {
    if (!tiling.piece_of(option)) continue;
    cells.emplace_back();
    for (const Use use : tiling.problem().uses(option)) {
      if (use.item < tiling.board().cells.size())
        cells.back().push_back(tiling.problem().name(use.item));
    }
  }
  object.add("pieces", tiling.layout(cover).names).add_rows("cells", cells);
}

Exit tile(const Arguments& arguments, std::vector<draw::Figure>& figures) {
  const Pieces pieces = load_pieces(arguments);
  if (arguments.board.empty()) return print_pieces(arguments, pieces, figures);
  const puzzles::Board board = load_board(arguments.board, pieces);
  if (arguments.subsets) return print_subsets(arguments, board, pieces);
  if (const auto mismatch = puzzles::area_mismatch(board, pieces)) {
    print_error(complaint(*mismatch));
    if (arguments.count) return print_count(arguments, {});
    if (!arguments.emit && !arguments.why)
      return finish_listing(arguments, Status::complete, 0, {});
  }
  const puzzles::Tiling tiling(board, pieces);
  const auto draw = [&](const Cover& cover, bool in_color) {
    const puzzles::Layout layout = tiling.layout(cover);
    if (!arguments.svg.empty() && figures.size() < draw::most_pictures)
      figures.push_back(draw::to_svg(layout));
    return draw::to_text(layout, in_color);
  };
  const Puzzle puzzle{
      tiling.problem(), draw,
      [&] { return arguments.rotations_only ? tiling.rotations() : tiling.symmetries(); },
      [&](JsonObject& object, const Cover& cover) { add_pieces(object, tiling, cover); }};
  return arguments.why ? print_why(arguments, tiling, puzzle, figures) : answer(arguments, puzzle);
}

}  // namespace

Exit run_tile(const Arguments& arguments) {
  std::vector<draw::Figure> figures;
  const Exit exit = tile(arguments, figures);
  if (!figures.empty()) write_file(arguments.svg, draw::svg_sheet(figures));
  return exit;
}

}  // namespace dlx::cli
