#pragma once

#include "plan/request.hpp"
#include "plan/table.hpp"

namespace dlx::plan {

/// The columns that joining them gives, and no rows.
Table joined_header(std::span<const Table> tables);

/// Every pair of rows that agree on the columns that the two share. A row without a partner stays,
/// as one that cannot be chosen, so that no need is lost with it. `warn` is told of those.
Table join(const Table& left, const Table& right, const Request& request, const Warn& warn);

/// No row can be chosen that agrees with a row of `exceptions`, wherever that is not blank.
void rule_out(Table& table, const Table& exceptions, const Request& request);

}  // namespace dlx::plan
