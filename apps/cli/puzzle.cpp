#include "cli/puzzle.hpp"

#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/results.hpp"

#include <iostream>
#include <sstream>

namespace dlx::cli {
namespace {

Result<BigCount> count_solutions(const Arguments& arguments, const Problem& problem,
                                 const ClassQuery& classes) {
  const Settings settings = settings_of(arguments);
  if (!arguments.up_to_symmetry)
    return count(problem, settings,
                 {arguments.limit, arguments.no_memo ? Memo::never : Memo::automatic});
  if (!arguments.limit && !arguments.no_memo) return count_classes(problem, settings, classes);
  std::uint64_t seen = 0;
  const auto [count, status, statistics] = for_each_class(
      problem, [&](std::span<const OptionId> /*cover*/) { return ++seen != arguments.limit; },
      settings, classes);
  return {count, status, statistics};
}

}  // namespace

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

Listing listing_of(const Arguments& arguments, const Puzzle& puzzle) {
  return {[&, in_color = wants_color()](const Cover& cover, std::string_view status) {
    if (!arguments.json) return puzzle.draw(cover, in_color);
    JsonObject line = json_with_status(status);
    puzzle.add_to_json(line.add("cover", cover).add("lines", lines_of(puzzle.draw(cover, false))),
                       cover);
    return line.line();
  }};
}

Exit answer(const Arguments& arguments, const Puzzle& puzzle) {
  if (arguments.emit) {
    write_dlx(puzzle.problem, std::cout);
    return Exit::answered;
  }
  Listing listing = listing_of(arguments, puzzle);
  if (arguments.up_to_symmetry) listing.classes.generators = puzzle.symmetries();
  if (!arguments.count) return print_covers(arguments, puzzle.problem, listing);
  return print_count(arguments, count_solutions(arguments, puzzle.problem, listing.classes));
}

}  // namespace dlx::cli
