#pragma once

#include "engines/tree_dp/circuit.hpp"

#include <dlx/count.hpp>

namespace dlx::detail::tree_dp {

/// Adds to the bin of each option the covers that have it, from a circuit of `Counts` that has any.
void count_by_option(Context& context, Circuit& circuit, std::span<Bin> bins);

}  // namespace dlx::detail::tree_dp
