#include "engines/certificates/argument.hpp"

#include <algorithm>

namespace dlx::detail {

std::optional<Argument> argue(const Incidence& incidence, std::span<const std::int32_t> multipliers,
                              std::int32_t modulus) {
  constexpr std::int64_t far_from_overflow = std::int64_t{1} << 62;
  Argument argument{.modulus = modulus};
  for (Incidence::Index row = 0; row < incidence.row_count(); ++row) {
    const auto [item, least, most] = incidence.demand(row);
    const std::int64_t multiplier = multipliers[row];
    if (multiplier == 0) continue;
    argument.needed += multiplier * (multiplier > 0 ? least : most);
    if (std::abs(multiplier) > greatest_multiplier ||
        std::abs(argument.needed) > far_from_overflow || (modulus != 0 && least != most))
      return std::nullopt;
    argument.weights.push_back({item, multiplier});
  }
  for (Incidence::Index column = 0; column < incidence.column_count(); ++column) {
    std::int64_t multiplier = 0;
    for (const auto [row, color] : incidence.entries(column))
      multiplier += color == 0 ? multipliers[row] : 0;
    if (modulus != 0 && multiplier % modulus != 0) return std::nullopt;
    if (modulus == 0) argument.available += std::max<std::int64_t>(multiplier, 0);
  }
  if (modulus != 0 ? argument.needed % modulus == 0 : argument.needed <= argument.available)
    return std::nullopt;
  std::ranges::sort(argument.weights, {}, &Argument::Weight::item);
  return argument;
}

}  // namespace dlx::detail
