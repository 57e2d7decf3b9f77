#pragma once

#include "core/incidence.hpp"
#include "core/objective.hpp"
#include "core/sparse.hpp"

#include <optional>

namespace dlx::detail::row_weighting {

/// A problem as a choice of columns that cost something, of which each row needs at least so many.
/// To pack is to choose the options that stay out.
struct Covering {
  /// Nothing if some item, or some option, is held back from both sides.
  static std::optional<Covering> of(const Incidence& root, const Objective& objective,
                                    std::size_t spare_columns);

  /// The options of a choice, as columns of the root.
  [[nodiscard]] std::vector<Index> taken(const std::vector<bool>& is_chosen) const;

  /// By row.
  std::vector<Index> needs;
  Lists<Index> columns;
  /// By column of the root. One that is in no row is never chosen.
  Lists<Index> rows;
  std::vector<Cost> costs;
  std::vector<bool> is_taken_unless_chosen;
  /// The total if no column is chosen.
  Total base = 0;
};

}  // namespace dlx::detail::row_weighting
