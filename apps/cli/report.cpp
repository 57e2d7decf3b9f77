#include "cli/report.hpp"

#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/signals.hpp"

#include <dlx/search.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>

namespace dlx::cli {

Exit exit_for(Status status, Exit if_finished) {
  return status == Status::stopped ? Exit::stopped : if_finished;
}

std::string count_line(const Arguments& arguments, const Result<BigCount>& count) {
  if (arguments.json)
    return JsonLine(to_string(count.status)).add("count", count.value.to_string()).text();
  return (count.status == Status::complete ? "" : "at least ") + count.value.to_string() + '\n';
}

std::string stats_line(const Arguments& arguments, const Statistics& statistics,
                       std::string_view extra) {
  if (!arguments.stats) return "";
  return fmt::format("nodes={} seconds={:.6f}{}{}\n", statistics.nodes, statistics.seconds,
                     extra.empty() ? "" : " ", extra);
}

Exit print_count(const Arguments& arguments, const Result<BigCount>& count) {
  print(count_line(arguments, count));
  print_error(stats_line(arguments, count.statistics,
                         count.statistics.memoized ? "method=memo" : "method=search"));
  return exit_for(count.status);
}

std::string duration_text(long double seconds) {
  constexpr std::array<std::pair<long double, std::string_view>, 4> units{
      {{31'557'600, "years"}, {86'400, "days"}, {3'600, "hours"}, {60, "min"}}};
  for (const auto& [length, name] : units) {
    if (seconds >= 2 * length) return fmt::format("{:.3g} {}", seconds / length, name);
  }
  return fmt::format("{:.3g} s", seconds);
}

std::function<void(const Progress&)> progress_meter(const Arguments& arguments) {
  const bool shows = arguments.progress || errors_go_to_terminal();
  return [shows, next = 1.0](const Progress& progress) mutable {
    flush();
    if (!shows || progress.seconds < next) return;
    next = progress.seconds + 1;
    const auto& [seconds, fraction, nodes] = progress;
    const std::string left =
        fraction > 0 ? "about " + duration_text(seconds * (1 - fraction) / fraction) + " left"
                     : "time left unknown";
    show_status(fmt::format("{:.1f}% after {}, {}, {} nodes", 100 * fraction,
                            duration_text(seconds), left, nodes));
  };
}

Settings settings_of(const Arguments& arguments) {
  Settings settings = arguments.settings;
  settings.interrupt = &interrupted();
  settings.on_progress = progress_meter(arguments);
  return settings;
}

std::uint64_t seed_of(const Arguments& arguments) {
  if (arguments.seed) return *arguments.seed;
  std::random_device device;
  const std::uint64_t seed = std::uint64_t{device()} << 32 | device();
  if (arguments.stats) print_error(fmt::format("seed={}\n", seed));
  return seed;
}

Exit finish_listing(const Arguments& arguments, Status status, std::uint64_t printed,
                    const Statistics& statistics, bool json_is_out) {
  if (arguments.json && !json_is_out)
    print(JsonLine(to_string(status)).add("cover", nullptr).text());
  if (status == Status::stopped) {
    print_error(complaint("stopped before the search was through; raise the limit to go on"));
    if (printed == 0 && !arguments.json) print("unknown\n");
  } else if (printed == 0) {
    print_error(complaint("no solution"));
  }
  print_error(stats_line(arguments, statistics));
  return exit_for(status, printed == 0 ? Exit::no_solution : Exit::answered);
}

Exit print_solutions(const Arguments& arguments, const Problem& problem, const Listing& listing) {
  if (!arguments.all && !arguments.limit) {
    auto found = solve(problem, settings_of(arguments));
    if (found.value) {
      std::ranges::sort(*found.value);
      print(listing.text_of(*found.value, to_string(found.status)));
    }
    return finish_listing(arguments, found.status, found.value ? 1 : 0, found.statistics,
                          found.value.has_value());
  }
  std::uint64_t printed = 0;
  Cover sorted;
  const auto show = [&](std::span<const OptionId> cover) {
    sorted.assign(cover.begin(), cover.end());
    std::ranges::sort(sorted);
    if (listing.is_wanted && !listing.is_wanted(sorted)) return true;
    if (printed > 0 && listing.spaced && !arguments.json) print("\n");
    print(listing.text_of(sorted, "found"));
    return ++printed != arguments.limit;
  };
  Result<std::uint64_t> listed;
  if (arguments.limit ==
      1) {  // `solve` has ways of finding a first cover that a full search lacks.
    const auto found = solve(problem, settings_of(arguments));
    listed = {0, found.value && !show(*found.value) ? Status::limit_reached : found.status,
              found.statistics};
  } else {
    listed = for_each(problem, show, settings_of(arguments));
  }
  if (arguments.json) print(count_line(arguments, {printed, listed.status}));
  return finish_listing(arguments, listed.status, printed, listed.statistics, true);
}

}  // namespace dlx::cli
