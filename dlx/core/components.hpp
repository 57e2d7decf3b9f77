#pragma once

#include "core/subproblem.hpp"

#include <vector>

namespace dlx::detail {

struct SplitTuning {
  /// Components of at most this many options stay together, as one dynamic program settles them
  /// all.
  std::size_t small_component = 64;
};

/// The pieces of a subproblem that share no item, with all the small ones as one. None of them has
/// anything taken.
std::vector<Subproblem> components(Context& context, const Problem& problem,
                                   const Subproblem& subproblem);

}  // namespace dlx::detail
