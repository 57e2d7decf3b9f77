// The commands that print the covers of a problem.
#include "cli/console.hpp"
#include "cli/cover_text.hpp"
#include "cli/listing.hpp"
#include "cli/problem_file.hpp"
#include "cli/reasons.hpp"
#include "cli/step_watcher.hpp"
#include "cli/symmetry_file.hpp"
#include "commands/commands.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace dlx::cli {
namespace {

std::string argument_in_full(const Settings& settings, const Problem& problem,
                             const Argument& argument) {
  const Nouns nouns = problem.has_weights()
                          ? Nouns{.held = "those it holds, each as many times as it uses it"}
                          : Nouns{};
  std::string text = argument_text(argument, nouns) + weights_text(argument, problem);
  if (problem.color_count() > 0) text += "  An item weighs nothing where it has a color.\n";
  if (!settings.force.empty() || !settings.forbid.empty())
    text += "  That is of the options and needs that --force and --forbid leave.\n";
  return text;
}

Exit print_why(const Arguments& arguments, const Problem& problem, const Listing& listing) {
  const auto result = why(problem, settings_of(arguments));
  const auto& [cover, conflict] = result.value;
  if (!conflict) return print_cover(arguments, {cover, result.status, result.statistics}, listing);
  const bool is_whole = arguments.settings.force.empty() && arguments.settings.forbid.empty();
  const auto shortfall =
      conflict->argument && is_whole ? shortfall_text(*conflict->argument, problem) : std::nullopt;
  if (arguments.json) {
    JsonObject line = json_with_status(to_string(result.status));
    add_conflict(line.add("cover", nullptr), problem, *conflict);
    print(line.line());
  } else if (!shortfall || !output_goes_to_terminal() || !errors_go_to_terminal()) {
    for (const ItemId item : conflict->items) print(printable(problem.name(item)) + '\n');
    for (const OptionId option : conflict->forced) print(fmt::format("--force {}\n", option));
    for (const OptionId option : conflict->forbidden) print(fmt::format("--forbid {}\n", option));
  }
  if (shortfall) return finish_reasons(arguments, result, *shortfall);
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
  const Listing listing{.text_of = text_of,
                        .classes = {read_symmetries(arguments, problem)},
                        .spaced = !arguments.numbers};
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
