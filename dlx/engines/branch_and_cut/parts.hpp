#pragma once

#include "engines/branch_and_cut/relaxation.hpp"

namespace dlx::detail::branch_and_cut {

/// Sorts `columns` into parts that share no row for which `joins` is set. Each keeps their order.
Lists<Index> parts_of(const Program& program, std::span<const Index> columns,
                      const std::vector<bool>& joins, Work& work);

/// The independent parts of a domain that its relaxation has not solved, all but the largest. Each
/// is the free options, as columns. A tree would search the largest again for each way through
/// them.
std::vector<std::vector<Index>> side_parts(const Program& program, const Domain& domain,
                                           std::span<const Entry> support, Work& work);

/// Such a part, in the terms of the problem.
Subproblem as_subproblem(const Program& program, const Domain& domain, std::span<const Index> part);

}  // namespace dlx::detail::branch_and_cut
