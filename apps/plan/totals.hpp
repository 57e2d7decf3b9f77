#pragma once

#include "plan/table.hpp"

// A row or column that sums others up is no choice. It is dropped if its label and its numbers both
// say what it is, and `warn` is told. If only one of them does, `Error` is thrown.
namespace dlx::plan {

/// A label stands in a row's first cell that is not blank, or in one of `ruled_columns`.
void drop_totals(Table& table, std::span<const std::size_t> ruled_columns, const Warn& warn);
/// For what `unfold_grid` gives.
void drop_totals_of_grid(Table& table, const Warn& warn);

}  // namespace dlx::plan
