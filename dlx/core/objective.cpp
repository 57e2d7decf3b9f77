#include "core/objective.hpp"

#include "model/weighted.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <tuple>

namespace dlx::detail {
namespace {

constexpr Total greatest_cost = std::numeric_limits<Cost>::max();

/// Bounds on the total of any cover. Each option is charged to its first primary item, which can
/// pay for no more options than may hold it.
template <class CostOf>
std::pair<Total, Total> range_of_totals(Context& context, const Problem& problem, CostOf cost_of) {
  struct Account {
    Total sum = 0;
    Total dearest = 0;
  };
  Ticker tick(context);
  // For the gains, and for the costs. Most problems have only one kind.
  std::array<std::vector<Account>, 2> accounts;
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    tick();
    const Total cost = cost_of(option);
    if (cost == 0) continue;
    const auto uses = problem.uses(option);
    const auto payer =
        std::ranges::find_if(uses, [&](Use use) { return problem.is_primary(use.item); });
    if (payer == uses.end()) continue;
    std::vector<Account>& side = accounts[cost > 0 ? 1 : 0];
    if (side.empty()) side.resize(problem.item_count());
    const Total amount = cost > 0 ? cost : -cost;
    side[payer->item] = {side[payer->item].sum + amount,
                         std::max(side[payer->item].dearest, amount)};
  }
  const auto highest = [&](const std::vector<Account>& side) {
    Total total = 0;
    for (ItemId item = 0; item < side.size(); ++item)
      total +=
          std::min<Total>(side[item].sum, side[item].dearest * problem.multiplicity(item).most);
    return total;
  };
  return {-highest(accounts[0]), highest(accounts[1])};
}

}  // namespace

void Objective::check(Context& context, const Problem& problem) {
  Total of_all = 0;
  for (OptionId option = 0; option < problem.option_count(); ++option)
    of_all += std::max<Total>(problem.cost(option), -Total{problem.cost(option)});
  if (of_all <= greatest_cost) return;
  const auto [least, most] =
      range_of_totals(context, problem, [&](OptionId option) { return problem.cost(option); });
  if (least < -greatest_cost || most > greatest_cost)
    throw Error("the total cost of a cover could overflow 64 bits; scale the costs down");
}

Objective::Objective(Context& context, const Problem& problem, const Subproblem& root, Goal goal)
    : costs_(problem.option_count()), sign_(goal == Goal::minimize ? 1 : -1) {
  for (const OptionId option : root.taken) offset_ += Total{sign_} * problem.cost(option);
  for (const OptionId option : root.options) costs_[option] = sign_ * problem.cost(option);
  divide_by_common_factor();
  remove_fixed_part(context, problem, root);
  divide_by_common_factor();
  std::tie(floor_, ceiling_) =
      range_of_totals(context, problem, [this](OptionId option) { return costs_[option]; });
}

// Totals then differ by whole units, which lets a bound be rounded up.
void Objective::divide_by_common_factor() {
  Cost factor = 0;
  for (std::size_t i = 0; i < costs_.size() && factor != 1; ++i)
    factor = std::gcd(factor, costs_[i]);
  if (factor <= 1) return;
  for (Cost& cost : costs_) cost /= factor;
  unit_ *= factor;
}

// An item that is held a fixed number of times, and not too many for 128 bits, can take the same
// amount off each of its options. This leaves the differences, which floating point would lose
// beside a large common part.
void Objective::remove_fixed_part(Context& context, const Problem& problem,
                                  const Subproblem& root) {
  Ticker tick(context);
  std::vector<Weight> times(problem.item_count());
  for (const Demand& demand : root.demands) {
    if (demand.least == demand.most && demand.least == demand.as_count().least)
      times[demand.item] = demand.least;
  }
  std::vector<Cost> prices(problem.item_count(), std::numeric_limits<Cost>::max());
  for (const OptionId option : root.options) {
    const auto uses = problem.uses(option);
    tick(uses.size());
    Weight fixed = 0;
    for (const auto [item, color, weight] : uses_with_weights(problem, option))
      fixed += times[item] != 0 ? weight : 0;
    const Cost share = costs_[option] / std::max<Cost>(static_cast<Cost>(fixed), 1);
    for (const Use use : uses) prices[use.item] = std::min(prices[use.item], share);
  }
  Total removed = 0;
  for (ItemId item = 0; item < prices.size(); ++item) {
    if (times[item] == 0 || prices[item] == std::numeric_limits<Cost>::max()) prices[item] = 0;
    removed += Total{prices[item]} * times[item];
  }
  std::vector<Cost> reduced(costs_.size());
  for (const OptionId option : root.options) {
    tick();
    Total cost = costs_[option];
    for (const auto [item, color, weight] : uses_with_weights(problem, option))
      cost -= Total{prices[item]} * weight;
    if (cost > greatest_cost || cost < -greatest_cost) return;
    reduced[option] = static_cast<Cost>(cost);
  }
  costs_ = std::move(reduced);
  offset_ += unit_ * removed;
}

Total Objective::total(std::span<const OptionId> options) const {
  Total sum = 0;
  for (const OptionId option : options) sum += costs_[option];
  return sum;
}

Cost Objective::to_given(Total total) const {
  const Total lowest = (-greatest_cost - offset_) / unit_ - 1;
  const Total highest = (greatest_cost - offset_) / unit_ + 1;
  const Total given = unreduced(std::clamp(total, lowest, highest));
  return sign_ * static_cast<Cost>(std::clamp(given, -greatest_cost, greatest_cost));
}

}  // namespace dlx::detail
