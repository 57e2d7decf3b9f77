// Such a cover has all the options of a cycle or none, so each cycle becomes one option.
#include "solver/classes/fixed_covers.hpp"

#include "model/weighted.hpp"

#include <map>
#include <set>
#include <string>

namespace dlx::detail {
namespace {

class Folding {
 public:
  Folding(Context& context, const Problem& problem, const Subproblem& rest)
      : context_(context), problem_(problem) {
    for (const auto [item, least, most] : rest.demands)
      items_[item] = folded_.add_primary(next_name(), {least, most});
  }

  void add_cycle(std::span<const OptionId> cycle) {
    std::map<ItemId, WeightedUse> holdings;
    for (const OptionId option : cycle) {
      for (const WeightedUse given : uses_with_weights(problem_, option)) {
        const WeightedUse use = folded(given);
        const auto [entry, is_new] = holdings.try_emplace(use.item, use);
        WeightedUse& held = entry->second;
        if (is_new || (use.color != 0 && use == held)) continue;
        if ((held.weight += use.weight) > folded_.multiplicity(use.item).most) return;
        context_.note("uses added up");
      }
    }
    std::vector<WeightedUse>& uses = options_.emplace_back();
    for (const auto& [item, use] : holdings) uses.push_back(use);
  }

  /// The items of a cycle come out alike, and one of them says all.
  Problem finish() {
    using Signature = std::vector<Weight>;
    std::vector<Signature> signatures;
    signatures.reserve(folded_.item_count());
    for (ItemId item = 0; item < folded_.item_count(); ++item)
      signatures.push_back({folded_.is_primary(item) ? 1U : 0U, folded_.multiplicity(item).least,
                            folded_.multiplicity(item).most});
    for (std::size_t option = 0; option < options_.size(); ++option) {
      for (const auto [item, color, weight] : options_[option])
        signatures[item].insert(signatures[item].end(), {option, color, weight});
    }
    Problem distinct;
    std::set<Signature> seen;
    std::vector<std::optional<ItemId>> kept(signatures.size());
    for (ItemId item = 0; item < kept.size(); ++item) {
      if (!seen.insert(std::move(signatures[item])).second) continue;
      kept[item] = folded_.is_primary(item)
                       ? distinct.add_primary(folded_.name(item), folded_.multiplicity(item))
                       : distinct.add_secondary(folded_.name(item));
    }
    for (const std::vector<WeightedUse>& option : options_) {
      std::vector<WeightedUse> uses;
      for (const auto [item, color, weight] : option) {
        if (const std::optional<ItemId> same = kept[item])
          uses.emplace_back(
              color == 0 ? Use(*same) : distinct.colored(*same, std::to_string(color)), weight);
      }
      distinct.add_weighted_option(uses);
    }
    return distinct;
  }

 private:
  [[nodiscard]] std::string next_name() const { return std::to_string(folded_.item_count()); }

  WeightedUse folded(WeightedUse use) {
    const auto [entry, is_new] = items_.try_emplace(use.item);
    if (is_new) entry->second = folded_.add_secondary(next_name());
    if (use.color != 0) return folded_.colored(entry->second, std::to_string(use.color));
    return {entry->second, use.weight};
  }

  Context& context_;
  const Problem& problem_;
  std::map<ItemId, ItemId> items_;
  /// It has only the items.
  Problem folded_;
  std::vector<std::vector<WeightedUse>> options_;
};

}  // namespace

Problem fixed_covers(Context& context, const Problem& problem, const Subproblem& rest,
                     const Permutation& image) {
  Ticker tick(context);
  Folding folding(context, problem, rest);
  std::vector<bool> is_seen(image.size());
  for (const OptionId first : rest.options) {
    std::vector<OptionId> cycle;
    for (OptionId option = first; !is_seen[option]; option = image[option]) {
      tick(10 * problem.uses(option).size());
      is_seen[option] = true;
      cycle.push_back(option);
    }
    if (!cycle.empty()) folding.add_cycle(cycle);
  }
  return folding.finish();
}

}  // namespace dlx::detail
