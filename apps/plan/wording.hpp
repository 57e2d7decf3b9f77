#pragma once

#include "plan/model.hpp"

// Quotas in the words of their table.
namespace dlx::plan {

/// As in "shift=late has 1 of 2 rows".
std::string shortfall_text(const Model::Shortfall& shortfall);

/// A line for each quota, as in "shift=late needs 2 rows, of 3 on lines 2, 5, 8". If a rule has
/// many, a line with their totals comes at the end.
std::vector<std::string> conflict_text(const Table& table, std::span<const Quota> quotas);

}  // namespace dlx::plan
