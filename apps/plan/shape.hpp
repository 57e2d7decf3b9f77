#pragma once

#include "plan/quotas.hpp"
#include "plan/values.hpp"

// What a row means where that depends on other rows. Each throws `Error` where it is in doubt.
namespace dlx::plan {

/// Fills the blanks of these columns from above if that is asked for, and otherwise makes sure that
/// they stand for no value.
void settle_merged_cells(Table& table, std::span<const std::size_t> columns,
                         std::optional<Blank> meaning);

/// A row that is in no group of any rule is refused, or can no longer be chosen if blanks mean no
/// value.
void settle_uncounted_rows(Table& table, std::span<const Rule> rules, std::optional<Blank> meaning);

/// Refuses a row that stands twice, if that can change the answer.
void refuse_twins(const Table& table, const ValuesByColumn& values, std::span<const Quota> quotas,
                  std::optional<std::size_t> cost_column, const Request& request);

}  // namespace dlx::plan
