// The commands that print the covers of a problem.
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/listing.hpp"
#include "cli/problem_file.hpp"
#include "cli/reasons.hpp"
#include "cli/signals.hpp"
#include "cli/step_watcher.hpp"
#include "commands/commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <utility>

namespace dlx::cli {
namespace {

JsonObject cover_json(const Arguments& arguments, const Problem& problem, const Cover& cover,
                      std::string_view status) {
  JsonObject line = json_with_status(status);
  line.add("cover", cover);
  if (arguments.numbers) return line;
  std::vector<std::string> options;
  for (const OptionId option : cover) options.push_back(option_text(problem, option));
  return line.add("options", options);
}

std::string cover_text(const Arguments& arguments, const Problem& problem, const Cover& cover,
                       std::string_view status) {
  if (arguments.json) return cover_json(arguments, problem, cover, status).line();
  if (arguments.numbers) return fmt::format("{}\n", fmt::join(cover, " "));
  std::string text;
  for (const OptionId option : cover)
    text.append(printable(option_text(problem, option))).append("\n");
  return text;
}

/// False if a signal cut it short. What a signal stopped the search at is printed whole.
bool print_ranking(const Arguments& arguments, const Problem& problem,
                   const Result<Ranking>& ranking) {
  const auto& covers = ranking.value.covers;
  const std::string_view hedge = ranking.status != Status::stopped ? ""
                                 : arguments.reverse_goal          ? "at least "
                                                                   : "at most ";
  for (const RankedCover& ranked : covers) {
    if (ranking.status != Status::stopped && &ranked != &covers.front() && interrupted())
      return false;
    if (arguments.json) {
      JsonObject line = cover_json(arguments, problem, ranked.cover, to_string(ranking.status));
      print(line.add("cost", ranked.cost).add("bound", ranking.value.bound).line());
      continue;
    }
    const bool is_spaced = !arguments.numbers && &ranked != &covers.front();
    print(fmt::format("{}{}{}{}", is_spaced ? "\n" : "", hedge, ranked.cost,
                      arguments.numbers ? ": " : "\n"));
    print(cover_text(arguments, problem, ranked.cover, ""));
  }
  return true;
}

std::string argument_in_full(const Settings& settings, const Problem& problem,
                             const Argument& argument) {
  std::string text = argument_text(argument) + weights_text(argument, problem);
  if (problem.color_count() > 0) text += "  An item weighs nothing where it has a color.\n";
  if (!settings.force.empty() || !settings.forbid.empty())
    text += "  That is of the options and needs that --force and --forbid leave.\n";
  return text;
}

Exit print_why(const Arguments& arguments, const Problem& problem, const Listing& listing) {
  const auto result = why(problem, settings_of(arguments));
  const auto& [cover, conflict] = result.value;
  if (!conflict) return print_cover(arguments, {cover, result.status, result.statistics}, listing);
  if (arguments.json) {
    JsonObject line = json_with_status(to_string(result.status));
    add_conflict(line.add("cover", nullptr), problem, *conflict);
    print(line.line());
  } else {
    for (const ItemId item : conflict->items) print(printable(problem.name(item)) + '\n');
    for (const OptionId option : conflict->forced) print(fmt::format("--force {}\n", option));
    for (const OptionId option : conflict->forbidden) print(fmt::format("--forbid {}\n", option));
  }
  return finish_reasons(
      arguments, result,
      conflict->argument ? argument_in_full(arguments.settings, problem, *conflict->argument) : "");
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
  const Problem problem = load_problem(arguments);
  const auto text_of = [&](const Cover& cover, std::string_view status) {
    return cover_text(arguments, problem, cover, status);
  };
  const Listing listing{.text_of = text_of, .spaced = !arguments.numbers};
  if (arguments.why) return print_why(arguments, problem, listing);
  if (!arguments.trace && arguments.tree.empty()) return print_covers(arguments, problem, listing);
  StepWatcher watcher(arguments, words_for(problem));
  Arguments watched = arguments;
  watched.settings = watcher.watching(arguments.settings);
  const Exit exit = print_covers(watched, problem, listing);
  if (!arguments.tree.empty())
    write_file(arguments.tree, draw::svg_sheet(std::array{watcher.tree()}));
  return exit;
}

Exit run_best(const Arguments& arguments) {
  const Problem problem = load_problem(arguments);
  const auto ranking =
      best(problem, settings_of(arguments),
           {arguments.reverse_goal ? Goal::maximize : Goal::minimize, arguments.top});
  if (!print_ranking(arguments, problem, ranking)) {
    print_error(complaint("stopped while printing the covers"));
    return Exit::stopped;
  }
  if (ranking.status == Status::stopped && ranking.value.bound) {
    print_error(
        complaint(fmt::format("stopped; the bound is {}: no cover costs {}", *ranking.value.bound,
                              arguments.reverse_goal ? "more" : "less")));
  }
  return finish_listing(arguments, ranking.status, ranking.value.covers.size(), ranking.statistics);
}

Exit run_sample(const Arguments& arguments) {
  const Problem problem = load_problem(arguments);
  if (arguments.how_many == 0) return Exit::answered;
  bool is_first = true;
  const auto show = [&](std::span<const OptionId> cover) {
    if (!std::exchange(is_first, false) && !arguments.numbers && !arguments.json) print("\n");
    print(
        cover_text(arguments, problem, {cover.begin(), cover.end()}, to_string(Status::complete)));
    return true;
  };
  const auto drawn = for_each_draw(
      problem, show, settings_of(arguments),
      {static_cast<std::size_t>(arguments.how_many), seed_of(arguments), arguments.memory_limit});
  if (arguments.json && drawn.status == Status::stopped && drawn.value > 0)
    print(json_with_status(to_string(drawn.status)).add("cover", nullptr).line());
  return finish_listing(arguments, drawn.status, drawn.value, drawn.statistics);
}

}  // namespace dlx::cli
