#include "cli/reasons.hpp"

#include "cli/console.hpp"
#include "cli/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace dlx::cli {

std::string argument_text(const Argument& argument, const Nouns& nouns) {
  const auto& [items, option, cover, held] = nouns;
  const std::string all_options =
      argument.modulus != 0
          ? fmt::format("every {} weighs a multiple of {}", option, argument.modulus)
      : argument.available == 0 ? fmt::format("no {} weighs more than 0", option)
                                : fmt::format("the {}s that weigh more than 0 add up to only {}",
                                              option, argument.available);
  return complaint(
      fmt::format("give the {0} these weights, and let each {1} weigh as much as {6}. "
                  "Then {2}, but a {3} "
                  "must weigh {4}{5}",
                  items, option, all_options, cover, argument.modulus != 0 ? "" : "at least ",
                  argument.needed, held));
}

std::optional<std::string> shortfall_text(const Argument& argument, const Problem& problem) {
  constexpr std::size_t many = 12;
  if (argument.modulus != 0 || argument.weights.size() < many) return std::nullopt;
  struct Side {
    std::vector<std::string> names;
    Weight uses = 0;
  };
  Side needy;
  Side roomy;
  for (const auto [item, weight] : argument.weights) {
    if (std::abs(weight) != 1) return std::nullopt;
    Side& side = weight > 0 ? needy : roomy;
    side.names.push_back(printable(problem.name(item)));
    side.uses += weight > 0 ? problem.multiplicity(item).least : problem.multiplicity(item).most;
  }
  const auto beside = static_cast<Weight>(argument.available);
  if (roomy.names.empty() || needy.uses <= roomy.uses + beside) return std::nullopt;
  return complaint(fmt::format(
             "{} items need {} uses in all. Their options draw on {} other items, which have room "
             "for only {}{}",
             needy.names.size(), needy.uses, roomy.names.size(), roomy.uses,
             beside == 0 ? "" : fmt::format(", and can give only {} more without those", beside))) +
         fmt::format("  in need: {}\n  full: {}\n", fmt::join(needy.names, " "),
                     fmt::join(roomy.names, " "));
}

std::string weights_text(const Argument& argument, const Problem& problem, ItemId first) {
  std::map<std::int64_t, std::string, std::greater<>> names;
  for (const auto [item, weight] : argument.weights) {
    if (item >= first) names[weight] += ' ' + printable(problem.name(item));
  }
  std::string text;
  for (const auto& [weight, items] : names) text += fmt::format("  weight {}:{}\n", weight, items);
  return text;
}

void add_argument(JsonObject& object, const Problem& problem, const Argument& argument) {
  std::vector<std::string> names;
  std::vector<std::int64_t> weights;
  for (const auto [item, weight] : argument.weights) {
    names.push_back(problem.name(item));
    weights.push_back(weight);
  }
  object.add("weighed", names).add("weights", weights).add("needed", argument.needed);
  argument.modulus != 0 ? object.add("modulus", argument.modulus)
                        : object.add("available", argument.available);
}

void add_conflict(JsonObject& object, const Problem& problem, const Conflict& conflict) {
  std::vector<std::string> names;
  names.reserve(conflict.items.size());
  for (const ItemId item : conflict.items) names.push_back(problem.name(item));
  object.add("conflict", names).add("forced", conflict.forced).add("forbidden", conflict.forbidden);
  if (conflict.argument) add_argument(object, problem, *conflict.argument);
}

Exit finish_reasons(const Arguments& arguments, const Result<Explanation>& result,
                    std::string_view details) {
  print_error(complaint(result.status == Status::stopped ? conflict_not_minimal : "no solution"));
  print_error(details);
  print_error(stats_line(arguments, result.statistics));
  return exit_for(result.status, Exit::no_solution);
}

}  // namespace dlx::cli
