#include "count/components.hpp"

#include <boost/pending/disjoint_sets.hpp>

namespace dlx::detail {

std::vector<Subproblem> components(const Problem& problem, const Subproblem& subproblem) {
  // Incremental components, as a graph of all the uses would be larger than the problem.
  boost::disjoint_sets_with_storage<> sets(problem.item_count());
  for (const OptionId option : subproblem.options) {
    for (const Use use : problem.uses(option))
      sets.union_set(problem.uses(option).front().item, use.item);
  }
  std::vector<std::size_t> numbers(problem.item_count());
  for (std::size_t item = 0; item < numbers.size(); ++item) numbers[item] = sets.find_set(item);
  std::vector<Subproblem> found(numbers.size());
  for (const Demand& demand : subproblem.demands)
    found[numbers[demand.item]].demands.push_back(demand);
  for (const OptionId option : subproblem.options)
    found[numbers[problem.uses(option).front().item]].options.push_back(option);
  std::erase_if(found, [](const Subproblem& component) { return component.demands.empty(); });
  return found;
}

}  // namespace dlx::detail
