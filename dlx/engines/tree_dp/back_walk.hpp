#pragma once

#include "engines/tree_dp/circuit.hpp"

#include <dlx/random.hpp>

// From a circuit that has covers, back to the options that make them up.
namespace dlx::detail::tree_dp {

/// Uniform and independent, from `Counts`.
std::vector<Cover> draw_covers(Context& context, Circuit& circuit, std::size_t draws,
                               Random& random);
/// Those of the ranks from `first` on, from `Cheapest`.
std::vector<Cover> ranked_covers(Context& context, Circuit& circuit, std::size_t first,
                                 std::size_t count);

}  // namespace dlx::detail::tree_dp
