#pragma once

#include "plan/model.hpp"
#include "plan/read_plan.hpp"

#include <functional>

namespace dlx::plan {

/// With the costs of its rows and of its rules.
Model model_of(const Plan& plan);

struct Found {
  /// The rows of each plan, the best first.
  std::vector<std::vector<std::size_t>> plans{};
  std::optional<Cost> bound{};
  /// If there is no plan: quotas that cannot all hold, and whether each of them is needed for that.
  std::vector<std::size_t> conflict{};
  bool is_conflict_minimal = true;
};

/// The best plans. With an earlier plan, the best of those that change it least. `rank` stands in
/// for `dlx::best`, so that the caller can watch.
Result<Found> find_plans(
    const Plan& plan, const Settings& settings, std::size_t top,
    const std::function<Result<Ranking>(const Problem&, const Settings&)>& rank);

/// The rows that a plan adds to the earlier one, or drops from it.
std::size_t changes_of(const Plan& plan, std::span<const std::size_t> rows);

}  // namespace dlx::plan
