#include "cli/cover_text.hpp"

#include "cli/problem_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dlx::cli {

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

}  // namespace dlx::cli
