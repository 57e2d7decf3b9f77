#include "core/subproblem.hpp"

#include "model/weighted.hpp"

#include <algorithm>
#include <utility>

namespace dlx::detail {
namespace {

/// What the taken options have done to the items.
class Holdings {
 public:
  explicit Holdings(const Problem& problem) : problem_(problem), items_(problem.item_count()) {
    for (ItemId item = 0; item < items_.size(); ++item) {
      items_[item].room = problem.multiplicity(item).most;
    }
  }

  [[nodiscard]] bool admit(OptionId option, bool keeps_barred = false) const {
    bool has_primary = false;
    for (const auto [item, color, weight] : uses_with_weights(problem_, option)) {
      if (lacks_room(item, weight, keeps_barred) && (color == 0 || color != items_[item].color))
        return false;
      has_primary = has_primary || problem_.is_primary(item);
    }
    return has_primary;
  }

  void take(OptionId option) {
    for (const auto [item, color, weight] : uses_with_weights(problem_, option)) {
      items_[item] = {color == 0 ? items_[item].room - weight : 0, color};
    }
  }

  [[nodiscard]] std::vector<Demand> demands(bool keeps_barred) const {
    std::vector<Demand> open;
    for (ItemId item = 0; item < items_.size(); ++item) {
      const Weight room = items_[item].room;
      if (lacks_room(item, 1, keeps_barred) || !problem_.is_primary(item)) continue;
      const auto [least, most] = problem_.multiplicity(item);
      open.push_back(Demand{item, least, most}.after(most - room));
    }
    return open;
  }

 private:
  struct Holding {
    Weight room = 0;
    std::uint32_t color = 0;
  };

  [[nodiscard]] bool lacks_room(ItemId item, Weight weight, bool keeps_barred) const {
    return items_[item].room < weight &&
           !(keeps_barred && items_[item].room == problem_.multiplicity(item).most);
  }

  const Problem& problem_;
  std::vector<Holding> items_;
};

std::optional<Subproblem> what_is_left(Context& context, const Problem& problem,
                                       std::span<const Step> task, bool keeps_barred) {
  Ticker tick(context);
  enum class Fate : std::uint8_t { undecided, taken, forbidden };
  std::vector<Fate> fates(problem.option_count(), Fate::undecided);
  Holdings holdings(problem);
  Subproblem left;
  for (const Step& step : task) {
    const Fate fate = step.takes() ? Fate::taken : Fate::forbidden;
    if (fates[step.option] == fate) continue;
    if (std::exchange(fates[step.option], fate) != Fate::undecided) return std::nullopt;
    if (fate == Fate::forbidden) continue;
    if (!holdings.admit(step.option)) return std::nullopt;
    holdings.take(step.option);
    left.taken.push_back(step.option);
  }
  for (OptionId option = 0; option < fates.size(); ++option) {
    tick();
    if (fates[option] == Fate::undecided && holdings.admit(option, keeps_barred))
      left.options.push_back(option);
  }
  left.demands = holdings.demands(keeps_barred);
  return left;
}

}  // namespace

std::optional<Subproblem> restrict_to(Context& context, const Problem& problem,
                                      std::span<const Step> task) {
  return what_is_left(context, problem, task, false);
}

std::optional<Subproblem> restrict_keeping_barred(Context& context, const Problem& problem,
                                                  std::span<const Step> task) {
  return what_is_left(context, problem, task, true);
}

std::size_t use_count(const Problem& problem, const Subproblem& subproblem) {
  std::size_t count = 0;
  for (const OptionId option : subproblem.options) count += problem.uses(option).size();
  return count;
}

}  // namespace dlx::detail
