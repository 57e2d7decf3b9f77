#include "plan/search.hpp"

#include <dlx/search.hpp>
#include <dlx/why.hpp>

#include <algorithm>

namespace dlx::plan {
namespace {

Model priced_model(const Plan& plan, const Quotas& quotas) {
  std::vector<Cost> costs;
  costs.reserve(plan.table.rows.size());
  for (const Table::Row& row : plan.table.rows)
    costs.push_back(row.can_be_chosen ? plan.prices.of(row) : 0);
  return {plan.table, quotas, costs, &plan.prices};
}

Settings after(const Statistics& spent, const Settings& settings) {
  Settings rest = by_reference(settings);
  if (rest.time_limit) rest.time_limit = std::max(*rest.time_limit - spent.seconds, 0.0);
  return rest;
}

/// That there is no plan is proved by now, so a limit only makes the conflict larger. Prices cannot
/// be at fault, so they are left out.
Result<Found> explain(const Plan& plan, const Settings& settings, const Statistics& proof) {
  constexpr std::uint64_t patience = 2'000'000;
  Settings rest = after(proof, settings);
  if (!rest.time_limit && !rest.node_limit) rest.node_limit = patience + 10 * proof.nodes;
  const Model model(plan.table, plan.quotas, std::vector<Cost>(plan.table.rows.size()), nullptr);
  const auto [explanation, status, statistics] = why(model.problem(), rest);
  return {{{},
           {},
           model.quotas_of(explanation.conflict.value_or(Conflict{}).items),
           status == Status::complete},
          Status::complete,
          proof};
}

Result<Found> found_in(const Model& model, const Result<Ranking>& ranking) {
  Result<Found> found{{{}, ranking.value.bound}, ranking.status, ranking.statistics};
  for (const RankedCover& ranked : ranking.value.covers)
    found.value.plans.push_back(model.rows_of(ranked.cover));
  return found;
}

}  // namespace

Model model_of(const Plan& plan) { return priced_model(plan, plan.quotas); }

Result<Found> find_plans(
    const Plan& plan, const Settings& settings, std::size_t top,
    const std::function<Result<Ranking>(const Problem&, const Settings&)>& rank) {
  const bool ranks = plan.prices.has_costs() || top > 1;
  if (!plan.earlier) {
    const Model model = model_of(plan);
    Result<Ranking> ranking;
    if (ranks) {
      ranking = rank(model.problem(), settings);
    } else {
      const auto [cover, status, statistics] = solve(model.problem(), settings);
      ranking = {{}, status, statistics};
      if (cover) ranking.value.covers.push_back({0, *cover});
    }
    const bool has_none = ranking.value.covers.empty() && ranking.status == Status::complete;
    return has_none ? explain(plan, settings, ranking.statistics) : found_in(model, ranking);
  }

  // A new row is one change more, and an old one is one less than if none were kept.
  std::vector<Cost> changes(plan.table.rows.size(), 1);
  for (const std::size_t row : *plan.earlier) changes[row] = -1;
  const Model nearest(plan.table, plan.quotas, changes, nullptr);
  const Result<Ranking> fewest = best(nearest.problem(), settings);
  if (fewest.value.covers.empty() && fewest.status == Status::complete)
    return explain(plan, settings, fewest.statistics);
  Result<Found> found = found_in(nearest, fewest);
  found.value.bound.reset();
  if (!ranks || fewest.status != Status::complete) return found;

  Quotas quotas = plan.quotas;
  Quota& limit = quotas.all.emplace_back(Quota{.name = "changes",
                                               .meaning = Quota::Meaning::helper,
                                               .most = fewest.value.covers.front().cost});
  for (Variable row = 0; row < changes.size(); ++row) {
    if (plan.table.rows[row].can_be_chosen) limit.terms.push_back({row, changes[row]});
  }
  const Model model = priced_model(plan, quotas);
  Result<Found> cheapest =
      found_in(model, rank(model.problem(), after(fewest.statistics, settings)));
  if (cheapest.value.plans.empty()) cheapest.value.plans = std::move(found.value.plans);
  return cheapest;
}

std::size_t changes_of(const Plan& plan, std::span<const std::size_t> rows) {
  std::vector<std::size_t> changed;
  std::ranges::set_symmetric_difference(plan.earlier.value(), rows, std::back_inserter(changed));
  return changed.size() + plan.lost_rows;
}

}  // namespace dlx::plan
