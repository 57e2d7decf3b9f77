#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/problem_file.hpp"
#include "cli/results.hpp"
#include "commands/commands.hpp"

#include <dlx/symmetry.hpp>

#include <fmt/format.h>

namespace dlx::cli {
namespace {

/// As in "(a b c)(d e)". What stays in place is left out.
std::string cycles_text(std::span<const std::uint32_t> image,
                        const std::function<std::string(std::uint32_t)>& name_of) {
  std::string text;
  std::vector<bool> is_written(image.size());
  for (std::uint32_t first = 0; first < image.size(); ++first) {
    if (is_written[first] || image[first] == first) continue;
    for (std::uint32_t each = first; !is_written[each]; each = image[each]) {
      text += (each == first ? "(" : " ") + printable(name_of(each));
      is_written[each] = true;
    }
    text += ')';
  }
  return text;
}

class Names {
 public:
  explicit Names(const Problem& problem) : problem_(problem), colors_(problem.color_count() + 1) {
    for (OptionId option = 0; option < problem.option_count(); ++option) {
      for (const Use use : problem.uses(option)) colors_[use.color] = use;
    }
  }

  /// Options are given only where nothing else moves, as when two are the same.
  [[nodiscard]] std::string text(const Symmetry& symmetry) const {
    std::string text =
        cycles_text(symmetry.items, [this](auto item) { return problem_.name(item); }) +
        cycles_text(symmetry.colors, [this](auto color) { return color_name(color); });
    if (!text.empty()) return text;
    return "options " +
           cycles_text(symmetry.options, [](auto option) { return std::to_string(option); });
  }

  void add_to(JsonObject& line, const Symmetry& symmetry) const {
    std::vector<std::string> from;
    std::vector<std::string> to;
    for (ItemId item = 0; item < symmetry.items.size(); ++item) {
      if (symmetry.items[item] == item) continue;
      from.push_back(problem_.name(item));
      to.push_back(problem_.name(symmetry.items[item]));
    }
    for (std::uint32_t color = 0; color < symmetry.colors.size(); ++color) {
      if (symmetry.colors[color] == color) continue;
      from.push_back(color_name(color));
      to.push_back(color_name(symmetry.colors[color]));
    }
    line.add("from", from).add("to", to).add("options", symmetry.options);
  }

 private:
  [[nodiscard]] std::string color_name(std::uint32_t color) const {
    return fmt::format("{}:{}", problem_.name(colors_[color].item),
                       problem_.color_name(colors_[color]));
  }

  const Problem& problem_;
  std::vector<Use> colors_;
};

}  // namespace

Exit run_symmetry(const Arguments& arguments) {
  const Problem problem = load_problem(arguments);
  const auto [group, status, statistics] = symmetry_group(problem, settings_of(arguments));
  const auto order =
      status == Status::stopped ? std::nullopt : std::optional(group.order.to_string());
  print(arguments.json ? json_with_status(to_string(status)).add("order", order).line()
                       : order.value_or("unknown") + '\n');
  const Names names(problem);
  for (const Symmetry& generator : group.generators) {
    JsonObject line = json_with_status("found");
    if (arguments.json) names.add_to(line, generator);
    print(arguments.json ? line.line() : names.text(generator) + '\n');
  }
  print_error(stats_line(arguments, statistics));
  return exit_for(status);
}

}  // namespace dlx::cli
