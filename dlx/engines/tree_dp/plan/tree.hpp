#pragma once

#include "engines/tree_dp/plan/network.hpp"

namespace dlx::detail::tree_dp {

/// The decomposition that comes of taking out all the vertices in this order.
Outline outline_tree(Context& context, const Units& units, const Network& network,
                     std::span<const std::uint32_t> order);

}  // namespace dlx::detail::tree_dp
