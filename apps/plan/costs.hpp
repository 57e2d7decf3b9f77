#pragma once

#include "plan/rules.hpp"

namespace dlx::plan {

/// The column that the request or its own heading names as the costs.
std::optional<std::size_t> named_cost_column(const Table& header, const Request& request);

/// That column of the joined `header`, as a column of one of its tables. With no costs anywhere, it
/// throws `Error` if a column that is not used may be them.
std::optional<std::size_t> find_cost_column(const Table& table, const Table& header,
                                            const std::vector<bool>& is_used,
                                            std::span<const Rule> rules, const Request& request);

/// Gives each row that is not blank there its cost, and returns how the column writes its numbers.
Notation read_costs(Table& table, std::size_t column, const Request& request);

/// A row of infinite cost can no longer be chosen. Throws `Error` at a blank.
void settle_costs(Table& table, std::size_t column, Goal goal);

}  // namespace dlx::plan
