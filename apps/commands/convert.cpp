#include "cli/console.hpp"
#include "cli/problem_file.hpp"
#include "commands/commands.hpp"

#include <fmt/format.h>

#include <iostream>
#include <set>

namespace dlx::cli {
namespace {

/// Every option keeps its number. A forced one gets an item of its own that is wanted once, and the
/// forbidden ones share an item that is not wanted at all.
Problem with_demands(const Problem& given, const Settings& settings) {
  const std::set forced(settings.force.begin(), settings.force.end());
  const std::set forbidden(settings.forbid.begin(), settings.forbid.end());
  for (const OptionId option : forbidden)
    static_cast<void>(given.cost(option));  // Throws if there is none.
  for (const OptionId option : forced) {
    if (!given.has_primary(option))
      throw Error(fmt::format(
          "option {} has no primary item, so it is in no cover; do not force it", option));
  }
  Problem problem = given.without_options();
  const auto add_item = [&](std::string name, Multiplicity multiplicity) {
    while (problem.find_item(name)) name += '_';
    return problem.add_primary(name, multiplicity);
  };
  const ItemId unwanted = forbidden.empty() ? 0 : add_item("forbid", {0, 0});
  for (OptionId option = 0; option < given.option_count(); ++option) {
    std::vector<WeightedUse> uses = given.weighted_uses(option);
    if (forced.contains(option)) uses.emplace_back(add_item(fmt::format("force{}", option), {}));
    if (forbidden.contains(option)) uses.emplace_back(unwanted);
    problem.add_weighted_option(uses, given.cost(option));
  }
  return problem;
}

}  // namespace

Exit run_convert(const Arguments& arguments) {
  Problem problem = load_problem(arguments);
  if (!arguments.settings.force.empty() || !arguments.settings.forbid.empty())
    problem = with_demands(problem, arguments.settings);
  switch (arguments.to) {
    case Export::dlx:
      write_dlx(problem, std::cout);
      break;
    case Export::knuth:
      write_knuth(problem, std::cout, print_warning);
      break;
    case Export::lp:
      write_lp(problem, std::cout);
      break;
    case Export::cnf:
      write_cnf(problem, std::cout);
      break;
  }
  return Exit::answered;
}

}  // namespace dlx::cli
