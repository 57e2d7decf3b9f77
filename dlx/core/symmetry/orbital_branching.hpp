#pragma once

#include "core/incidence.hpp"
#include "core/symmetry/tuning.hpp"
#include "run/context.hpp"

namespace dlx::detail {

struct OrbitalBranch {
  Task steps;
  /// How many branches like it it stands for.
  std::uint64_t copies = 1;
};

/// How to branch on a subproblem whose options lie in known orbits.
struct OrbitalBranching {
  /// Whether the branches, times their copies, must have as many covers as the whole. If not, they
  /// have at least one cover of each class (Ostrowski and others, 2011).
  bool counts = false;
  /// Whether to keep as much of the symmetry as can be, so that branches come out isomorphic
  /// further down. If not, it is spent on fewer branches now.
  bool keeps_symmetry = false;
  OrbitalTreeTuning::Powers powers;

  /// `orbits` has, by column, the first column of its orbit. No move may be forced. Nothing if no
  /// item would gain. It uses only integers, as the parts of a count depend on it.
  [[nodiscard]] std::vector<OrbitalBranch> branches(Context& context, const Incidence& rest,
                                                    std::span<const Incidence::Index> orbits) const;
};

}  // namespace dlx::detail
