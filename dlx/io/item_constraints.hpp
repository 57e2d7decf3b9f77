#pragma once

#include <dlx/problem.hpp>

#include <vector>

namespace dlx::detail {

/// One item as a constraint for another solver: between `least` and `most` of its parties are in
/// the cover. A party is an option that uses the item without a color, or a whole color, which is
/// in if any of its options is.
struct Constraint {
  Multiplicity bounds;
  std::vector<OptionId> uncolored;
  /// How many times each of those counts.
  std::vector<Weight> weights;
  std::vector<std::vector<OptionId>> colors;
};

/// By item. Options without a primary item are left out.
std::vector<Constraint> constraints(const Problem& problem);

}  // namespace dlx::detail
