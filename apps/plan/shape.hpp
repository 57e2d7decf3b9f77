#pragma once

#include "plan/quotas.hpp"

// What a row means where that depends on other rows. Each throws `Error` where it is in doubt.
namespace dlx::plan {

/// Fills the blanks of ruled columns from above if that is asked for, and otherwise makes sure that
/// they stand for no value.
void settle_blanks(Table& table, std::span<const Rule> rules, std::optional<Blank> meaning);

/// Refuses a row that stands twice, if that can change the answer.
void refuse_twins(const Table& table, const ValuesByColumn& values, std::span<const Quota> quotas,
                  std::optional<std::size_t> cost_column, const Request& request);

}  // namespace dlx::plan
