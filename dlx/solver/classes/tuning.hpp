#pragma once

#include "core/symmetry/tuning.hpp"

#include <cstddef>

namespace dlx::detail {

struct ClassesTuning {
  /// A group is written out up to this order and these entries. Classes are then counted by
  /// Burnside's lemma, and up to the last order they are listed by trying every member.
  std::size_t most_members = 50'000;
  std::size_t most_entries = 10'000'000;
  std::size_t most_members_to_try = 1000;
  /// With a larger group, forms are kept up to here, and made anew past it.
  std::size_t bytes_of_forms = 128 << 20;
  /// Each cover of a leaf will be labelled, so no node is too small.
  OrbitalTreeTuning tree{.walks = 4,
                         .leaves_to_label_a_use = 0,
                         .leaves_to_branch_a_use = 0,
                         .leaves_to_keep_a_use = 0,
                         .leaves_to_keep = 100,
                         .least_order_to_keep = 6,
                         .keeping = {5, 3, 1},
                         .spending = {10, -3, 6}};
};

}  // namespace dlx::detail
