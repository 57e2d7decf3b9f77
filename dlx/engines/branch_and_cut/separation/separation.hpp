#pragma once

#include "engines/branch_and_cut/node.hpp"

namespace dlx::detail::branch_and_cut {

/// A round of cuts that a solution of the relaxation breaks, and no cover of the bench's domain
/// does. `residual` is of that domain, and `support` has the free columns that are above 0.
std::vector<Cut> separate(Bench& bench, const Residual& residual, const Sparse& support);

/// Sets of columns of which any two exclude each other, and whose values add up to more than 1.
/// Each is made as large as it goes with columns whose value is 0.
std::vector<Cut> clique_cuts(Bench& bench, const Residual& residual, const Sparse& support);

/// Where rows add up to even factors and an odd limit, the sum can be halved and the limit rounded
/// down: five points hold at most two pairs. These are the zero-half cuts of Caprara and Fischetti
/// (1996), found by elimination modulo 2.
std::vector<Cut> odd_set_cuts(Bench& bench, const Residual& residual, const Sparse& support);

/// Of some options that are too heavy for an item together, a cover leaves one out. Such a *cover
/// cut* is then *lifted*, by giving the item's other options factors in it (Gu, Nemhauser and
/// Savelsbergh, 1998).
std::vector<Cut> cover_cuts(Bench& bench, const Residual& residual, const Sparse& support);

}  // namespace dlx::detail::branch_and_cut
