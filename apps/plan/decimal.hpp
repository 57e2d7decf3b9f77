#pragma once

#include "plan/table.hpp"

#include <dlx/problem.hpp>

namespace dlx::plan {

/// Exactly `units` over ten to the power of `places`.
struct Decimal {
  Cost units = 0;
  int places = 0;

  /// Nothing if that does not fit. There must be at least as many places as it has.
  [[nodiscard]] std::optional<Cost> in_units_of(int more_places) const;
  /// With a point, and no zeros at its end.
  [[nodiscard]] std::string text() const;
};

/// As in "-2.5", "2,5", "1,234.50", "1e-05" or "$3". If a lone mark has three digits after it, it
/// groups thousands only if it is `grouping`. Throws `Error` with the cause.
Decimal parse_decimal(std::string_view text, char grouping = '\0');

/// The numbers of a column, and 0 for a row that cannot be chosen. What "1,234" means goes by the
/// other cells, and `warn` is told if they leave a doubt.
std::vector<Decimal> read_decimals(const Table& table, std::size_t column, const Warn& warn);

}  // namespace dlx::plan
