#pragma once

#include "core/incidence.hpp"

#include <dlx/why.hpp>

#include <optional>
#include <span>

namespace dlx::detail {

/// With the limits on a problem's size, no sum of such multipliers can overflow 128 bits.
inline constexpr std::int32_t greatest_multiplier = 1 << 20;

/// The argument that multipliers on the rows make, if they make one. This is the only step of a
/// refutation by arithmetic that must be right: it is exact, and trusts nothing of their finder.
std::optional<Argument> argue(const Incidence& incidence, std::span<const std::int32_t> multipliers,
                              std::int32_t modulus);

}  // namespace dlx::detail
