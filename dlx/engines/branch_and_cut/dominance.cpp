#include "engines/branch_and_cut/dominance.hpp"

#include "core/sparse.hpp"
#include "engines/branch_and_cut/tuning.hpp"

#include <algorithm>

namespace dlx::detail::branch_and_cut {

void drop_dominated(Context& context, const Objective& objective, Domain& domain) {
  const Incidence& root = domain.trail().incidence();
  const auto size_of = [&](Incidence::Entry entry) { return root.columns(entry.row).size(); };
  const auto only_covers = [&](Index column) {
    return std::ranges::all_of(root.entries(column), [&](Incidence::Entry entry) {
      return root.demand(entry.row).least == 1 && size_of(entry) <= root.demand(entry.row).most;
    });
  };
  const auto cost_of = [&](Index column) { return objective.cost(root.option(column)); };
  const Work end =
      domain.work + context.tuning<BranchAndCutTuning>().dominance_a_use * root.entry_count();
  Ticker tick(context);
  for (Index column = 0; column < root.column_count() && domain.work < end && !root.has_weights();
       ++column) {
    const auto entries = root.entries(column);
    if (entries.empty() || cost_of(column) < 0 || !only_covers(column)) continue;
    const auto rivals = root.columns(std::ranges::min(entries, {}, size_of).row);
    const auto dominates = [&](Index other) {
      if (other == column || cost_of(other) > cost_of(column) ||
          root.entries(other).size() < entries.size() || !domain.is_free(other))
        return false;
      const auto holds = [&](Incidence::Entry entry) {
        domain.work += 10;
        return std::ranges::binary_search(root.columns(entry.row), other);
      };
      return std::ranges::all_of(entries, holds) && only_covers(other);
    };
    tick(rivals.size());
    domain.work += rivals.size();
    if (std::ranges::none_of(rivals, dominates)) continue;
    context.note("dominated option");
    domain.fix(denied(column));
  }
}

}  // namespace dlx::detail::branch_and_cut
