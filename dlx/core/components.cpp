#include "core/components.hpp"

#include <boost/pending/disjoint_sets.hpp>

namespace dlx::detail {

std::vector<Subproblem> components(Context& context, const Problem& problem,
                                   const Subproblem& subproblem) {
  Ticker tick(context);
  // Incremental components, as a graph of all the uses would be larger than the problem.
  boost::disjoint_sets_with_storage<> sets(problem.item_count());
  for (const OptionId option : subproblem.options) {
    tick(problem.uses(option).size());
    for (const Use use : problem.uses(option))
      sets.union_set(problem.uses(option).front().item, use.item);
  }
  const auto set_of = [&](OptionId option) {
    tick();
    return sets.find_set(std::size_t{problem.uses(option).front().item});
  };
  std::vector<std::size_t> sizes(problem.item_count());
  for (const OptionId option : subproblem.options) ++sizes[set_of(option)];

  std::vector<Subproblem> found(1);
  std::vector<std::size_t> places(problem.item_count());
  for (std::size_t set = 0; set < sizes.size(); ++set) {
    if (sizes[set] <= context.tuning<SplitTuning>().small_component) continue;
    places[set] = found.size();
    found.emplace_back();
  }
  for (const Demand& demand : subproblem.demands)
    found[places[sets.find_set(std::size_t{demand.item})]].demands.push_back(demand);
  for (const OptionId option : subproblem.options)
    found[places[set_of(option)]].options.push_back(option);
  if (found.front().demands.empty()) found.erase(found.begin());
  return found;
}

}  // namespace dlx::detail
