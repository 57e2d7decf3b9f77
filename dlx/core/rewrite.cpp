#include "core/rewrite.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace dlx::detail {

Problem Rewrite::apply(Context& context, const Problem& problem) const {
  Ticker tick(context);
  Problem rewritten;
  const auto add_item = [&](std::optional<Multiplicity> multiplicity) {
    tick(10);
    const std::string name = std::to_string(rewritten.item_count());
    return multiplicity ? rewritten.add_primary(name, *multiplicity)
                        : rewritten.add_secondary(name);
  };
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    const bool is_primary = problem.is_primary(item) && !drops_item[item];
    const auto change = rescaled.find(item);
    const Multiplicity wanted =
        change != rescaled.end() ? change->second.multiplicity : problem.multiplicity(item);
    add_item(is_primary ? std::optional(wanted) : std::nullopt);
  }
  std::vector<std::pair<OptionId, ItemId>> new_uses;
  for (const auto& [multiplicity, options] : new_items) {
    const ItemId item = add_item(multiplicity);
    for (const OptionId option : options) new_uses.emplace_back(option, item);
  }
  std::ranges::sort(new_uses);

  std::vector<Use> colored(problem.color_count() + 1);
  std::vector<WeightedUse> uses;
  auto new_use = new_uses.begin();
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    tick(problem.uses(option).size());
    uses.clear();
    for (std::size_t place = 0; place < problem.uses(option).size(); ++place) {
      const Use use = problem.uses(option)[place];
      if (drops_item[use.item] || drops_option[option]) continue;
      if (use.color != 0 && colored[use.color].color == 0)
        colored[use.color] = rewritten.colored(use.item, problem.color_name(use));
      uses.emplace_back(use.color != 0 ? colored[use.color] : use,
                        problem.has_weights() ? problem.weights(option)[place] : 1);
      if (const auto change = rescaled.find(use.item); change != rescaled.end())
        uses.back().weight /= change->second.unit;
    }
    for (; new_use != new_uses.end() && new_use->first == option; ++new_use) {
      if (!drops_option[option]) uses.emplace_back(new_use->second);
    }
    rewritten.add_weighted_option(uses);
  }
  return rewritten;
}

}  // namespace dlx::detail
