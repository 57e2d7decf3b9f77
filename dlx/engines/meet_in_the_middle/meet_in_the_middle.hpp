#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// For a few dozen options that must make exact sums: it matches the sets of one half of them with
/// those of the other half that make up the rest. That takes the square root of the time to try all
/// sets, and the fourth root in memory. Schroeppel and Shamir, "A T = O(2^(n/2)), S = O(2^(n/4))
/// Algorithm for Certain NP-Complete Problems" (1981).
MakeEngine make_meet_in_the_middle;

}  // namespace dlx::detail
