#include "support/brute_force.hpp"

#include <algorithm>

namespace dlx::test {
namespace {

class BruteForce {
 public:
  BruteForce(const Problem& problem, std::size_t most)
      : most_(most), last_chance_(problem.option_count() + 1) {
    std::vector<OptionId> ends(problem.item_count());
    for (OptionId option = 0; option < problem.option_count(); ++option) {
      uses_.push_back(problem.weighted_uses(option));
      is_usable_.push_back(problem.has_primary(option));
      for (const Use use : problem.uses(option)) ends[use.item] = option + 1;
    }
    for (ItemId item = 0; item < ends.size(); ++item) {
      items_.push_back({problem.multiplicity(item)});
      last_chance_[ends[item]].push_back(item);
    }
  }

  void decide(OptionId option, std::vector<Cover>& covers) {
    for (const ItemId item : last_chance_[option]) {
      if (items_[item].held < items_[item].wanted.least) return;
    }
    if (option == uses_.size()) return covers.push_back(taken_);
    decide(option + 1, covers);
    if (covers.size() > most_ || !is_usable_[option] ||
        !std::ranges::all_of(uses_[option], [this](WeightedUse use) { return has_room(use); }))
      return;
    for (const WeightedUse use : uses_[option]) {
      items_[use.item].held += use.weight;
      items_[use.item].color = use.color;
    }
    taken_.push_back(option);
    decide(option + 1, covers);
    taken_.pop_back();
    for (const WeightedUse use : uses_[option]) items_[use.item].held -= use.weight;
  }

 private:
  struct Item {
    Multiplicity wanted;
    Weight held = 0;
    /// Of the uses so far, if there are any.
    std::uint32_t color = 0;
  };

  [[nodiscard]] bool has_room(WeightedUse use) const {
    const auto& [wanted, held, color] = items_[use.item];
    return held + use.weight <= wanted.most || (use.color != 0 && use.color == color);
  }

  std::size_t most_;
  std::vector<Item> items_;
  /// By option.
  std::vector<std::vector<WeightedUse>> uses_;
  std::vector<bool> is_usable_;
  /// By option, the items that no option from there on holds.
  std::vector<std::vector<ItemId>> last_chance_;
  Cover taken_;
};

}  // namespace

bool is_cover(const Problem& problem, const Cover& options) {
  std::vector<std::vector<std::uint32_t>> colors(problem.item_count());
  std::vector<Weight> sums(problem.item_count());
  for (const OptionId option : options) {
    if (!problem.has_primary(option) || std::ranges::count(options, option) != 1) return false;
    for (const auto [item, color, weight] : problem.weighted_uses(option)) {
      colors[item].push_back(color);
      sums[item] += weight;
    }
  }
  for (ItemId item = 0; item < colors.size(); ++item) {
    const auto& held = colors[item];
    const bool agree =
        !held.empty() && held[0] != 0 && std::ranges::count(held, held[0]) == std::ssize(held);
    if (!agree && (sums[item] < problem.multiplicity(item).least ||
                   sums[item] > problem.multiplicity(item).most))
      return false;
  }
  return true;
}

std::vector<Cover> brute_force(const Problem& problem, const Settings& settings) {
  return brute_force_up_to(SIZE_MAX, problem, settings).value();
}

std::optional<std::vector<Cover>> brute_force_up_to(std::size_t most, const Problem& problem,
                                                    const Settings& settings) {
  std::vector<Cover> covers;
  BruteForce(problem, most).decide(0, covers);
  if (covers.size() > most) return std::nullopt;
  std::erase_if(covers, [&](const Cover& cover) {
    const auto has = [&](OptionId option) { return std::ranges::binary_search(cover, option); };
    return !std::ranges::all_of(settings.force, has) || std::ranges::any_of(settings.forbid, has);
  });
  std::ranges::sort(covers);
  return covers;
}

}  // namespace dlx::test
