#include "cli/problem_file.hpp"

#include "cli/console.hpp"
#include "cli/input.hpp"

namespace dlx::cli {

std::string option_text(const Problem& problem, OptionId option) {
  std::string text(problem.label(option));
  if (!text.empty()) return text;
  const auto weights = problem.weights(option);
  for (std::size_t place = 0; place < problem.uses(option).size(); ++place) {
    const Use use = problem.uses(option)[place];
    text.append(text.empty() ? "" : " ").append(problem.name(use.item));
    if (use.color != 0) text.append(":").append(problem.color_name(use));
    if (!weights.empty() && weights[place] > 1)
      text.append("*").append(std::to_string(weights[place]));
  }
  return text;
}

Problem load_problem(const Arguments& arguments) {
  Input input(or_standard_input(arguments.files).front());
  return read_problem(input.stream(), input.name(),
                      {arguments.format, arguments.header, print_warning});
}

}  // namespace dlx::cli
