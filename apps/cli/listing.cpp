#include "cli/listing.hpp"

#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/results.hpp"

#include <dlx/search.hpp>

#include <algorithm>

namespace dlx::cli {
namespace {

Exit explain_end(const Arguments& arguments, Status status, std::uint64_t printed,
                 const Statistics& statistics) {
  if (status == Status::stopped && statistics.stop_reason != StopReason::memory) {
    print_error(complaint("stopped before the search was through; raise the limit to go on"));
    if (printed == 0 && !arguments.json) print("unknown\n");
  } else if (status != Status::stopped && printed == 0) {
    print_error(complaint("no solution"));
  }
  print_error(stats_line(arguments, statistics));
  return exit_for(status, printed == 0 ? Exit::no_solution : Exit::answered);
}

/// `solve` knows that one cover will do, and so finds it sooner.
Result<std::uint64_t> for_first(const Problem& problem, const Visitor& visit,
                                const Settings& settings) {
  const auto found = solve(problem, settings);
  if (!found.value) return {0, found.status, found.statistics};
  visit(*found.value);
  return {1, Status::limit_reached, found.statistics};
}

Exit print_stream(const Arguments& arguments, const Problem& problem, const Listing& listing) {
  std::uint64_t printed = 0;
  Cover sorted;
  const auto show = [&](std::span<const OptionId> cover) {
    sorted.assign(cover.begin(), cover.end());
    std::ranges::sort(sorted);
    if (printed > 0 && listing.spaced && !arguments.json) print("\n");
    print(listing.text_of(sorted, "found"));
    return ++printed != arguments.limit;
  };
  const Settings settings = settings_of(arguments);
  const auto listed = arguments.limit == 1 ? for_first(problem, show, settings)
                      : arguments.up_to_symmetry
                          ? for_each_class(problem, show, settings, listing.classes)
                          : for_each(problem, show, settings);
  if (arguments.json) print(count_line(arguments, {printed, listed.status}));
  return explain_end(arguments, listed.status, printed, listed.statistics);
}

}  // namespace

Exit print_covers(const Arguments& arguments, const Problem& problem, const Listing& listing) {
  if (arguments.all || arguments.limit) return print_stream(arguments, problem, listing);
  return print_cover(arguments, solve(problem, settings_of(arguments)), listing);
}

Exit print_cover(const Arguments& arguments, Result<std::optional<Cover>> found,
                 const Listing& listing) {
  if (found.value) {
    std::ranges::sort(*found.value);
    print(listing.text_of(*found.value, to_string(found.status)));
  }
  return finish_listing(arguments, found.status, found.value ? 1 : 0, found.statistics);
}

Exit finish_listing(const Arguments& arguments, Status status, std::uint64_t printed,
                    const Statistics& statistics) {
  if (arguments.json && printed == 0)
    print(json_with_status(to_string(status)).add("cover", nullptr).line());
  return explain_end(arguments, status, printed, statistics);
}

}  // namespace dlx::cli
