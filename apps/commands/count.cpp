// The commands that count the covers of a problem.
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/problem_file.hpp"
#include "cli/progress.hpp"
#include "cli/results.hpp"
#include "cli/signals.hpp"
#include "cli/symmetry_file.hpp"
#include "commands/commands.hpp"

#include <dlx/parts.hpp>
#include <dlx/symmetry.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace dlx::cli {
namespace {

Exit print_estimate(const Arguments& arguments, const Problem& problem) {
  const auto [guess, status, statistics] =
      estimate(problem, settings_of(arguments), {.seed = arguments.seed.value_or(0)});
  const std::string covers = guess.covers < 1e15L ? fmt::format("{:.0f}", guess.covers)
                                                  : fmt::format("{:.3e}", guess.covers);
  if (arguments.json) {
    print(json_with_status(to_string(status))
              .add("estimate", covers)
              .add("error", fmt::format("{:.3g}", guess.covers_error))
              .add("seconds", static_cast<double>(guess.seconds))
              .add("seconds_error", static_cast<double>(guess.seconds_error))
              .add("probes", guess.probes)
              .line());
  } else {
    print(
        fmt::format("about {} covers, give or take {:.3g}\nabout {} to visit them on one thread, "
                    "give or take {}\n",
                    covers, guess.covers_error, duration_text(guess.seconds),
                    duration_text(guess.seconds_error)));
  }
  if (guess.covers == 0 && guess.probes > 1)
    print_error(complaint("no probe met a cover, but there may be a few; count them to be sure"));
  print_error(stats_line(arguments, statistics, fmt::format("probes={}", guess.probes)));
  return exit_for(status);
}

Exit print_tally(const Arguments& arguments, const Problem& problem, const TallyQuery& query) {
  const auto [bins, status, statistics] = tally(problem, settings_of(arguments), query);
  const std::string_view key = query.by == By::option ? "option"
                               : query.by == By::size ? "size"
                                                      : "cost";
  for (const auto& [value, covers] : bins) {
    if (interrupted()) {
      print_error(complaint("stopped while printing the counts"));
      return Exit::stopped;
    }
    print(arguments.json ? json_with_status(to_string(status))
                               .add(key, value)
                               .add("count", covers.to_string())
                               .line()
                         : fmt::format("{} {}\n", value, covers.to_string()));
  }
  if (bins.empty() && arguments.json) {
    print(json_with_status(to_string(status))
              .add(key, nullptr)
              .add("count",
                   status == Status::stopped ? std::nullopt : std::optional<std::string>("0"))
              .line());
  } else if (status == Status::stopped) {
    print("unknown\n");
  }
  print_error(stats_line(arguments, statistics));
  return exit_for(status);
}

}  // namespace

Exit run_count(const Arguments& arguments) {
  const Problem problem = load_problem(arguments);
  if (arguments.estimate) return print_estimate(arguments, problem);
  if (arguments.up_to_symmetry) {
    return print_count(
        arguments, count_classes(problem, settings_of(arguments),
                                 {read_symmetries(arguments, problem), arguments.memory_limit}));
  }
  const CountQuery query{arguments.limit, arguments.no_memo ? Memo::never : Memo::automatic,
                         arguments.memory_limit, arguments.part.value_or(Part{}),
                         arguments.checkpoint};
  if (arguments.by)
    return print_tally(arguments, problem, {*arguments.by, query.memo, query.memory_limit});
  if (!arguments.part || !arguments.json)
    return print_count(arguments, count(problem, settings_of(arguments), query));
  // Labelled first, since that reads the whole problem and a stop should not wait for it.
  PartResult part = label_part(problem, arguments.settings, query.part, {});
  const auto counted = count(problem, settings_of(arguments), query);
  part.count = counted.value;
  part.status = counted.status;
  part.splitter = counted.statistics.splitter;
  print(to_json(part) + '\n');
  print_error(stats_line(arguments, counted.statistics));
  return exit_for(counted.status);
}

Exit run_merge(const Arguments& arguments) {
  std::vector<PartResult> results;
  for (const std::string& file : or_standard_input(arguments.files)) {
    Input input(file);
    std::ranges::move(read_part_results(input.stream(), input.name()), std::back_inserter(results));
  }
  return print_count(arguments, merge(results));
}

}  // namespace dlx::cli
