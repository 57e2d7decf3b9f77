#pragma once

#include "plan/matching.hpp"
#include "plan/quotas.hpp"

namespace dlx::plan {

/// Finds the rows of a plan that was printed earlier or made by hand. It may have any columns that
/// tell rows apart. Amounts are compared only where the others do not, as they may have changed
/// since.
class GivenPlans {
 public:
  GivenPlans(Table& table, std::span<const Rule> rules, std::optional<std::size_t> cost_column,
             const Request& request);

  /// Its rows, which can all be chosen from now on. Adds a line to `impossible` for each that could
  /// not.
  std::vector<std::size_t> admit(const Table& plan, std::vector<std::string>& impossible) const;
  /// Those that can still be chosen. The others are counted in `lost`.
  std::vector<std::size_t> surviving_rows(const Table& plan, std::size_t& lost,
                                          const Warn& warn) const;
  /// Adds a rule that a plan has, for each row of `plan`, one that agrees with it where it is not
  /// blank.
  void keep(const Table& plan, std::vector<Rule>& rules, Quotas& quotas) const;

 private:
  [[nodiscard]] Matcher matcher_for(const Table& plan, bool compares_amounts) const;
  /// By row of the plan.
  [[nodiscard]] std::vector<std::optional<std::size_t>> rows_of(const Table& plan,
                                                                bool may_be_gone) const;

  Table& table_;
  bool is_exact_;
  std::vector<bool> has_amounts_;
};

}  // namespace dlx::plan
