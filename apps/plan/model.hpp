#pragma once

#include "plan/prices.hpp"

namespace dlx::plan {

/// The choice of rows as an exact-cover problem. Item n is quota n, and the first options are the
/// rows that can be chosen. A plan's cheapest cover has its cost.
class Model {
 public:
  /// `costs` is by row. Without `prices`, a quota that has a price may be broken for nothing.
  Model(const Table& table, const Quotas& quotas, std::span<const Cost> costs,
        const Prices* prices);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  /// The chosen rows, in the order of the table.
  [[nodiscard]] std::vector<std::size_t> rows_of(const Cover& cover) const;
  /// The quotas that these items stand for, in order.
  [[nodiscard]] std::vector<std::size_t> quotas_of(std::span<const ItemId> items) const;

 private:
  class Builder;

  Problem problem_;
  std::vector<std::size_t> row_of_option_;
  std::map<ItemId, std::size_t> quotas_of_helpers_;
  std::size_t quota_count_;
};

}  // namespace dlx::plan
