#include "solver/why/near_cover.hpp"

#include "model/weighted.hpp"

#include <algorithm>

namespace dlx::detail {

NearCover::NearCover(Context& context, Rules& rules, const Incidence& whole, const Cover& options)
    : context_(context),
      rules_(rules),
      problem_(rules.problem()),
      whole_(whole),
      is_taken_(problem_.option_count()),
      held_(problem_.item_count()),
      weights_(problem_.item_count()),
      rows_(problem_.item_count(), no_row) {
  for (Incidence::Index row = 0; row < whole.row_count(); ++row)
    rows_[whole.demand(row).item] = row;
  for (const OptionId option : options) flip(option);
  for (ItemId item = 0; item < problem_.item_count(); ++item) review_item(item);
  for (OptionId option = 0; option < problem_.option_count(); ++option)
    review(rules.forcing(option), !is_taken_[option]);
}

void NearCover::vouch() {
  struct Visit {
    std::optional<OptionId> flipped;
    std::vector<OptionId> remedies;
  };
  std::vector<Visit> path;
  const auto enter = [&](std::optional<OptionId> flipped) {
    if (broken_.size() != 1 || rules_.role(*broken_.begin()) == Rules::Role::needed) return false;
    if (flipped) context_.note("rotation");
    rules_.role(*broken_.begin()) = Rules::Role::needed;
    path.push_back({flipped, remedies(*broken_.begin())});
    return true;
  };
  Ticker tick(context_);
  for (enter(std::nullopt); !path.empty(); tick(20)) {
    if (path.back().remedies.empty()) {
      if (path.back().flipped) flip(*path.back().flipped);
      path.pop_back();
      continue;
    }
    const OptionId option = path.back().remedies.back();
    path.back().remedies.pop_back();
    flip(option);
    if (!enter(option)) flip(option);
  }
}

void NearCover::flip(OptionId option) {
  const bool is_taken = is_taken_[option] = !is_taken_[option];
  review(rules_.forcing(option), !is_taken);
  review(rules_.forbidding(option), is_taken);
  for (const auto [item, color, weight] : uses_with_weights(problem_, option)) {
    weights_[item] += is_taken ? weight : 0 - weight;
    std::vector<std::uint32_t>& colors = held_[item];
    if (is_taken) {
      colors.push_back(color);
    } else {
      *std::ranges::find(colors, color) = colors.back();
      colors.pop_back();
    }
    review_item(item);
  }
}

void NearCover::review(Rule rule, bool is_broken) {
  is_broken&& rules_.holds(rule) ? void(broken_.insert(rule)) : void(broken_.erase(rule));
}

void NearCover::review_item(ItemId item) {
  if (!rules_.holds(item)) return;
  const std::vector<std::uint32_t>& colors = held_[item];
  const auto [least, most] = problem_.multiplicity(item);
  const auto agrees = [&](std::uint32_t color) { return color != 0 && color == colors.front(); };
  review(item,
         weights_[item] < least || (weights_[item] > most && !std::ranges::all_of(colors, agrees)));
}

std::vector<OptionId> NearCover::remedies(Rule rule) const {
  if (rule >= problem_.item_count())
    return {static_cast<OptionId>((rule - problem_.item_count()) % problem_.option_count())};
  const auto item = static_cast<ItemId>(rule);
  std::vector<OptionId> options;
  if (rows_[item] == no_row) return options;
  const bool has_too_many = weights_[item] >= problem_.multiplicity(item).least;
  for (const Incidence::Index column : whole_.columns(rows_[item])) {
    if (is_taken_[whole_.option(column)] == has_too_many) options.push_back(whole_.option(column));
  }
  return options;
}

}  // namespace dlx::detail
