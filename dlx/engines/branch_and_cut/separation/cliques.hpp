#pragma once

#include "engines/branch_and_cut/relaxation.hpp"

namespace dlx::detail::branch_and_cut {

/// Sets of columns of which any two exclude each other, and whose values add up to more than 1.
/// Each is made as large as it goes with columns whose value is 0.
std::vector<Cut> clique_cuts(Context& context, const Program& program, const Domain& domain,
                             std::span<const Entry> support, Work& work);

}  // namespace dlx::detail::branch_and_cut
