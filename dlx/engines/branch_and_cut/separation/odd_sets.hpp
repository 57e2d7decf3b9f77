#pragma once

#include "engines/branch_and_cut/relaxation.hpp"

namespace dlx::detail::branch_and_cut {

/// Where rows add up to even factors and an odd limit, the sum can be halved and the limit rounded
/// down: five points hold at most two pairs. These are the zero-half cuts of Caprara and Fischetti
/// (1996), found by elimination modulo 2.
std::vector<Cut> odd_set_cuts(Context& context, const Program& program, const Domain& domain,
                              std::span<const Entry> support, Work& work);

}  // namespace dlx::detail::branch_and_cut
