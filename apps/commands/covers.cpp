// The commands that take an exact-cover problem.
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/report.hpp"
#include "commands/commands.hpp"

#include <dlx/parts.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <iterator>

namespace dlx::cli {
namespace {

/// Warns of what is legal but seldom meant. Only the first few of each kind are named.
void warn_of_oddities(const Problem& problem, const std::string& file) {
  constexpr std::size_t most_named = 20;
  std::size_t warnings = 0;
  const auto warn = [&](const std::string& message) {
    if (++warnings <= most_named)
      print_error(complaint(fmt::format("{}: {}", printable(file), message)));
  };
  const auto sum_up = [&] {
    if (warnings > most_named)
      print_error(complaint(
          fmt::format("{}: and {} more like that", printable(file), warnings - most_named)));
    warnings = 0;
  };
  std::vector<bool> is_used(problem.item_count());
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    for (const Use use : problem.uses(option)) is_used[use.item] = true;
    if (!problem.has_primary(option))
      warn(fmt::format("warning: option {} has no primary item, so it is never chosen", option));
  }
  sum_up();
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    if (is_used[item] || problem.multiplicity(item).least == 0) continue;
    warn(fmt::format("item {} is in no option, so there is no cover", quote(problem.name(item))));
  }
  sum_up();
}

Problem load_problem(const Arguments& arguments) {
  Input input(or_standard_input(arguments.files).front());
  Problem problem = read_problem(input.stream(), input.name(), arguments.format);
  warn_of_oddities(problem, input.name());
  return problem;
}

std::string option_text(const Problem& problem, OptionId option) {
  std::string text;
  for (const Use use : problem.uses(option)) {
    text.append(text.empty() ? "" : " ").append(problem.name(use.item));
    if (use.color != 0) text.append(":").append(problem.color_name(use));
  }
  return text;
}

JsonLine cover_json(const Arguments& arguments, const Problem& problem, const Cover& cover,
                    std::string_view status) {
  JsonLine line(status);
  line.add("cover", cover);
  if (arguments.numbers) return line;
  std::vector<std::string> options;
  for (const OptionId option : cover) options.push_back(option_text(problem, option));
  return line.add("options", options);
}

std::string cover_text(const Arguments& arguments, const Problem& problem, const Cover& cover,
                       std::string_view status) {
  if (arguments.json) return cover_json(arguments, problem, cover, status).text();
  if (arguments.numbers) return fmt::format("{}\n", fmt::join(cover, " "));
  std::string text;
  for (const OptionId option : cover)
    text.append(printable(option_text(problem, option))).append("\n");
  return text;
}

Exit print_estimate(const Arguments& arguments, const Problem& problem) {
  const auto [guess, status, statistics] = estimate(problem, settings_of(arguments));
  const std::string covers = guess.covers < 1e15L ? fmt::format("{:.0f}", guess.covers)
                                                  : fmt::format("{:.3e}", guess.covers);
  if (arguments.json) {
    print(JsonLine(to_string(status))
              .add("estimate", covers)
              .add("error", fmt::format("{:.3g}", guess.covers_error))
              .add("seconds", static_cast<double>(guess.seconds))
              .add("seconds_error", static_cast<double>(guess.seconds_error))
              .add("probes", guess.probes)
              .text());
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

void print_ranking(const Arguments& arguments, const Problem& problem,
                   const Result<Ranking>& ranking) {
  const auto& [covers, bound] = ranking.value;
  const std::string_view hedge = ranking.status != Status::stopped ? ""
                                 : arguments.reverse_goal          ? "at least "
                                                                   : "at most ";
  for (const PricedCover& cover : covers) {
    if (arguments.json) {
      JsonLine line = cover_json(arguments, problem, cover.options, to_string(ranking.status));
      print(line.add("cost", cover.cost)
                .add("bound", bound ? JsonLine::Value(*bound) : nullptr)
                .text());
      continue;
    }
    const bool is_spaced = !arguments.numbers && &cover != &covers.front();
    print(fmt::format("{}{}{}{}", is_spaced ? "\n" : "", hedge, cover.cost,
                      arguments.numbers ? ": " : "\n"));
    print(cover_text(arguments, problem, cover.options, ""));
  }
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
  const Problem problem = load_problem(arguments);
  const auto text_of = [&](const Cover& cover, std::string_view status) {
    return cover_text(arguments, problem, cover, status);
  };
  return print_solutions(arguments, problem, {.text_of = text_of, .spaced = !arguments.numbers});
}

Exit run_count(const Arguments& arguments) {
  const Problem problem = load_problem(arguments);
  if (arguments.estimate) return print_estimate(arguments, problem);
  const Settings settings = settings_of(arguments);
  const CountQuery query{arguments.limit, arguments.no_memo ? Memo::never : Memo::automatic,
                         arguments.memory_limit, arguments.part.value_or(Part{}),
                         arguments.checkpoint};
  const auto counted = count(problem, settings, query);
  if (!arguments.part || !arguments.json) return print_count(arguments, counted);
  print(to_json(label_part(problem, settings, query.part, counted)) + '\n');
  print_error(stats_line(arguments, counted.statistics));
  return exit_for(counted.status);
}

Exit run_best(const Arguments& arguments) {
  const Problem problem = load_problem(arguments);
  const auto ranking =
      best(problem, settings_of(arguments),
           {arguments.reverse_goal ? Goal::maximize : Goal::minimize, arguments.top});
  print_ranking(arguments, problem, ranking);
  if (ranking.status == Status::stopped && ranking.value.bound) {
    print_error(
        complaint(fmt::format("stopped; the bound is {}: no cover costs {}", *ranking.value.bound,
                              arguments.reverse_goal ? "more" : "less")));
  }
  return finish_listing(arguments, ranking.status, ranking.value.covers.size(), ranking.statistics,
                        !ranking.value.covers.empty());
}

Exit run_sample(const Arguments& arguments) {
  const Problem problem = load_problem(arguments);
  if (arguments.how_many == 0) return Exit::answered;
  const auto drawn = sample(problem, settings_of(arguments),
                            {arguments.how_many, seed_of(arguments), arguments.memory_limit});
  for (const Cover& cover : drawn.value) {
    if (&cover != &drawn.value.front() && !arguments.numbers && !arguments.json) print("\n");
    print(cover_text(arguments, problem, cover, to_string(drawn.status)));
  }
  return finish_listing(arguments, drawn.status, drawn.value.size(), drawn.statistics,
                        !drawn.value.empty());
}

Exit run_convert(const Arguments& arguments) {
  arguments.writer(load_problem(arguments), std::cout);
  return Exit::answered;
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
