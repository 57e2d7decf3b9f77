#include "cli/problem_file.hpp"

#include "cli/console.hpp"
#include "cli/input.hpp"

#include <fmt/format.h>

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

}  // namespace

std::string option_text(const Problem& problem, OptionId option) {
  std::string text(problem.label(option));
  if (!text.empty()) return text;
  for (const Use use : problem.uses(option)) {
    text.append(text.empty() ? "" : " ").append(problem.name(use.item));
    if (use.color != 0) text.append(":").append(problem.color_name(use));
  }
  return text;
}

Problem load_problem(const Arguments& arguments) {
  Input input(or_standard_input(arguments.files).front());
  Problem problem = read_problem(input.stream(), input.name(),
                                 {arguments.format, arguments.header, print_warning});
  warn_of_oddities(problem, input.name());
  return problem;
}

}  // namespace dlx::cli
