// Such a cover has all the options of a cycle or none, so each cycle becomes one option.
#include "solver/classes/fixed_covers.hpp"

#include <map>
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
    std::map<ItemId, std::pair<Use, std::uint32_t>> holdings;
    bool repeats_an_item = false;
    for (const OptionId option : cycle) {
      for (const Use use : uses_of(option)) {
        auto& [first, times] = holdings.try_emplace(use.item, use, 0).first->second;
        if (times > 0 && use.color != 0 && use == first) continue;
        if (++times > folded_.multiplicity(use.item).most) return;
        repeats_an_item = repeats_an_item || times > 1;
      }
    }
    if (repeats_an_item) return tie_together(cycle);
    std::vector<Use> uses;
    uses.reserve(holdings.size());
    for (const auto& [item, holding] : holdings) uses.push_back(holding.first);
    folded_.add_option(uses);
  }

  Problem finish() { return std::move(folded_); }

 private:
  [[nodiscard]] std::string next_name() const { return std::to_string(folded_.item_count()); }

  std::vector<Use> uses_of(OptionId option) {
    std::vector<Use> uses;
    for (const auto [item, color] : problem_.uses(option)) {
      const auto [entry, is_new] = items_.try_emplace(item);
      if (is_new) entry->second = folded_.add_secondary(next_name());
      uses.push_back(color == 0 ? entry->second
                                : folded_.colored(entry->second, std::to_string(color)));
    }
    return uses;
  }

  /// An option cannot hold an item twice. So each gets an item of its own, and one more option,
  /// which stands for none of them, holds all of those.
  void tie_together(std::span<const OptionId> cycle) {
    context_.note("cycle tied");
    std::vector<Use> ties;
    for (const OptionId option : cycle) {
      std::vector<Use> uses = uses_of(option);
      uses.push_back(ties.emplace_back(folded_.add_primary(next_name())));
      folded_.add_option(uses);
    }
    folded_.add_option(ties);
  }

  Context& context_;
  const Problem& problem_;
  std::map<ItemId, ItemId> items_;
  Problem folded_;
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
