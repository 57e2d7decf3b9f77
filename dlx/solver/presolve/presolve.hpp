#pragma once

#include "core/incidence.hpp"

#include <optional>

namespace dlx::detail {

struct Presolved {
  bool is_refuted = false;
  /// If it is simpler by enough. Under the same root it has the same covers, by the same numbers.
  std::optional<Problem> problem{};
  Work work = 0;
};

/// Drops the options that forced moves rule out or that would leave an item with none, and the
/// items that others imply. It merges items of one place whose options all clash, and narrows
/// a multiplicity to the sums that its weights can make. `root` is what a
/// task leaves of `problem`. The work is linear in its size, and depends on nothing else.
Presolved presolve(Context& context, const Problem& problem, const Incidence& root);

}  // namespace dlx::detail
