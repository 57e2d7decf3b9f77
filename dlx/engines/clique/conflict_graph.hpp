#pragma once

#include "core/bits.hpp"
#include "core/incidence.hpp"
#include "core/objective.hpp"

#include <optional>
#include <vector>

namespace dlx::detail::clique {

/// The options that gain something, as *vertices*, with a row of bits for those that each clashes
/// with. Those with the fewest conflicts come first, which makes greedy colorings good.
struct ConflictGraph {
  /// Nothing if some item is more than a set of conflicts, or the gains are too large to add up.
  static std::optional<ConflictGraph> of(Context& context, const Problem& problem,
                                         const Incidence& root, const Objective& objective,
                                         Work& work);

  [[nodiscard]] std::size_t size() const { return options.size(); }
  [[nodiscard]] const Word* conflicts(std::size_t vertex) const {
    return rows.data() + vertex * words;
  }

  std::vector<OptionId> options;
  std::vector<Cost> gains;
  std::size_t words = 0;
  std::vector<Word> rows;
};

}  // namespace dlx::detail::clique
