#include <dlx/verify.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx {
namespace {

std::optional<std::string> fault_of_options(const Problem& problem, Cover options) {
  std::ranges::sort(options);
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (options[i] >= problem.option_count())
      return fmt::format("there is no option {}", options[i]);
    if (i > 0 && options[i - 1] == options[i])
      return fmt::format("option {} is listed twice", options[i]);
    if (!problem.has_primary(options[i]))
      return fmt::format("option {} has no primary item", options[i]);
  }
  return std::nullopt;
}

struct Holding {
  std::size_t options = 0;
  Weight times = 0;
  /// The first use, and a later one that cannot stand beside it.
  Use first;
  std::optional<Use> clash;
};

std::optional<std::string> fault_of_item(const Problem& problem, ItemId item, const Holding& held) {
  const auto [least, most] = problem.multiplicity(item);
  if (held.clash && held.clash->color != 0 && held.first.color != 0) {
    return fmt::format("has the colors {} and {}", quote(problem.color_name(held.first)),
                       quote(problem.color_name(*held.clash)));
  }
  if (problem.is_primary(item) ? held.times >= least && held.times <= most : !held.clash)
    return std::nullopt;
  const std::string wanted =
      least == most ? std::to_string(least) : fmt::format("{} to {}", least, most);
  if (held.times != held.options)
    return fmt::format("has a total weight of {}, not {}", held.times, wanted);
  return fmt::format("is in {} option{}, not {}", held.options, held.options == 1 ? "" : "s",
                     wanted);
}

}  // namespace

std::optional<Flaw> verify(const Problem& problem, std::span<const OptionId> options) {
  if (auto fault = fault_of_options(problem, {options.begin(), options.end()}))
    return Flaw{std::nullopt, std::move(*fault)};
  std::vector<Holding> holdings(problem.item_count());
  for (const OptionId option : options) {
    for (std::size_t place = 0; place < problem.uses(option).size(); ++place) {
      const Use use = problem.uses(option)[place];
      Holding& held = holdings[use.item];
      held.times += problem.has_weights() ? problem.weights(option)[place] : 1;
      if (held.options++ == 0) {
        held.first = use;
      } else if (!held.clash && (use.color == 0 || use != held.first)) {
        held.clash = use;
      }
    }
  }
  for (ItemId item = 0; item < holdings.size(); ++item) {
    if (const auto fault = fault_of_item(problem, item, holdings[item]))
      return Flaw{item, fmt::format("item {} {}", quote(problem.name(item)), *fault)};
  }
  return std::nullopt;
}

std::optional<Flaw> verify(const Problem& problem, std::span<const OptionId> options,
                           const Settings& settings) {
  if (auto flaw = verify(problem, options)) return flaw;
  Cover cover(options.begin(), options.end());
  std::ranges::sort(cover);
  for (const OptionId option : settings.force) {
    if (!std::ranges::binary_search(cover, option))
      return Flaw{std::nullopt, fmt::format("option {} is forced, and is not in it", option)};
  }
  for (const OptionId option : settings.forbid) {
    if (std::ranges::binary_search(cover, option))
      return Flaw{std::nullopt, fmt::format("option {} is forbidden", option)};
  }
  return std::nullopt;
}

}  // namespace dlx
