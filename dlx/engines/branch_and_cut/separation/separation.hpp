#pragma once

#include "engines/branch_and_cut/node.hpp"

namespace dlx::detail::branch_and_cut {

/// A round of cuts that the relaxation of an open node breaks, and none of its covers does.
std::vector<Cut> separate(Bench& bench, const Node& node);

}  // namespace dlx::detail::branch_and_cut
