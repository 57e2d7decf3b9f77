#pragma once

#include "plan/rules.hpp"

namespace dlx::plan {

/// The column of costs, if the plan has one. Throws `Error` if a column that no rule uses may be
/// it.
std::optional<std::size_t> find_cost_column(const Table& table, std::span<const Rule> rules,
                                            const Request& request);

/// Gives each row that is not blank there its cost, and returns how the column writes its numbers.
Notation read_costs(Table& table, std::size_t column, const Request& request);

/// A row of infinite cost can no longer be chosen. Throws `Error` at a blank.
void settle_costs(Table& table, std::size_t column, Goal goal);

}  // namespace dlx::plan
