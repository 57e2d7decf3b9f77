#include "engines/certificates/argument.hpp"

#include "core/objective.hpp"

#include <algorithm>

namespace dlx::detail {

std::optional<Argument> argue(const Incidence& incidence, std::span<const std::int32_t> multipliers,
                              std::int32_t modulus) {
  Argument argument{.modulus = modulus};
  Total needed = 0;
  for (Incidence::Index row = 0; row < incidence.row_count(); ++row) {
    const auto [item, least, most] = incidence.demand(row);
    const std::int64_t multiplier = multipliers[row];
    if (multiplier == 0) continue;
    if (std::abs(multiplier) > greatest_multiplier || (modulus != 0 && least != most))
      return std::nullopt;
    needed += Total{multiplier} * (multiplier > 0 ? least : most);
    argument.weights.push_back({item, multiplier});
  }

  Total available = 0;
  for (Incidence::Index column = 0; column < incidence.column_count(); ++column) {
    Total sum = 0;
    for (const auto [row, color, weight] : incidence.weighted_entries(column))
      sum += color == 0 ? multipliers[row] * static_cast<std::int64_t>(weight) : 0;
    if (modulus != 0 && sum % modulus != 0) return std::nullopt;
    if (modulus == 0 && sum > 0) available += sum;
  }
  if (modulus != 0 ? needed % modulus == 0 : needed <= available) return std::nullopt;
  constexpr Total largest = std::numeric_limits<std::int64_t>::max();
  if (needed > largest || needed < -largest) return std::nullopt;
  argument.needed = static_cast<std::int64_t>(needed);
  argument.available = static_cast<std::int64_t>(available);
  std::ranges::sort(argument.weights, {}, &Argument::Weight::item);
  return argument;
}

}  // namespace dlx::detail
