#pragma once

#include "plan/groups.hpp"
#include "plan/quotas.hpp"

namespace dlx::plan {

/// The numbers of one rule: what each row weighs, and the bounds and the price for each group.
/// Every method throws `Error` at one that is missing, in doubt or unfit.
class Figures {
 public:
  /// A price that is typed is written as the costs are.
  Figures(Columns& columns, const Rule& rule, const Notation& of_costs);

  [[nodiscard]] std::int64_t weight_of(std::size_t row) const;
  /// With its bounds and prices, but no terms. A column gives a figure by the rows that pass the
  /// filter, or if those have none, by all of `group`, or else by all of `whole`.
  [[nodiscard]] Quota quota_for(const Group& group, std::span<const std::size_t> passing,
                                const Group& whole) const;

 private:
  [[nodiscard]] Amount typed(const Figure& figure) const;
  [[nodiscard]] std::optional<Amount> agreed_by(std::span<const std::size_t> rows,
                                                std::size_t column, const Group& group) const;
  [[nodiscard]] std::optional<std::int64_t> in_units(const Amount& amount) const;

  Columns& columns_;
  const Table& table_;
  const Rule& rule_;
  const Notation& of_costs_;
  int places_ = 0;
  /// By row, for a sum.
  std::vector<std::optional<Amount>> amounts_;
};

}  // namespace dlx::plan
