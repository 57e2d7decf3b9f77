#pragma once

#include "core/rewrite.hpp"

namespace dlx::detail {

/// The common factor of some weights, and in that unit the least and the most of `wanted` that some
/// of them add up to. Nothing if none do. It looks past the factor only if `allowance` can pay.
std::optional<Rewrite::Rescaling> tightened(std::span<const Weight> weights, Multiplicity wanted,
                                            Work& allowance);

}  // namespace dlx::detail
