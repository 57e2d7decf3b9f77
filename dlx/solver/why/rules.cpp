#include "solver/why/rules.hpp"

#include "core/rewrite.hpp"

#include <algorithm>

namespace dlx::detail {

Rules::Rules(const Problem& problem, const Task& root, bool blames_items)
    : problem_(problem),
      blames_items_(blames_items),
      roles_(problem.item_count() + 2 * problem.option_count(), Role::spared) {
  std::fill_n(roles_.begin(), problem.item_count(), blames_items ? Role::doubtful : Role::needed);
  for (const Step step : root)
    roles_[step.takes() ? forcing(step.option) : forbidding(step.option)] = Role::doubtful;
}

std::vector<Rules::Rule> Rules::doubtful() const {
  std::vector<Rule> rules;
  for (Rule rule = 0; rule < roles_.size(); ++rule) {
    if (roles_[rule] == Role::doubtful) rules.push_back(rule);
  }
  return rules;
}

Task Rules::task() const {
  Task task;
  for (OptionId option = 0; option < problem_.option_count(); ++option) {
    if (holds(forcing(option))) task.push_back({option, Step::Kind::forced});
    if (holds(forbidding(option))) task.push_back({option, Step::Kind::forbidden});
  }
  return task;
}

std::optional<Problem> Rules::loosened(Context& context) const {
  if (!blames_items_) return std::nullopt;
  Rewrite rewrite(problem_);
  for (ItemId item = 0; item < problem_.item_count(); ++item)
    rewrite.drops_item[item] = !holds(item);
  // A forced option may have lost its primary items. No other is needed once it has.
  const std::vector<OptionId> forced = conflict().forced;
  rewrite.new_items.push_back({Multiplicity{0, forced.size()}, forced});
  return rewrite.apply(context, problem_);
}

Conflict Rules::conflict() const {
  Conflict conflict;
  for (ItemId item = 0; blames_items_ && item < problem_.item_count(); ++item) {
    if (holds(item)) conflict.items.push_back(item);
  }
  for (const Step step : task())
    (step.takes() ? conflict.forced : conflict.forbidden).push_back(step.option);
  return conflict;
}

}  // namespace dlx::detail
