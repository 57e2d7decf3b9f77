#pragma once

#include "engines/consistency/domains.hpp"
#include "engines/consistency/tuning.hpp"

#include <vector>

namespace dlx::detail {

/// For each option, a guess at the share of a node's subtree that lies under it, from how many
/// options taking it has removed before (Refalo, CP 2004).
class Impacts {
 public:
  using Index = Domains::Index;
  struct Choice {
    Index option = 0;
    /// The options of its item.
    std::uint32_t branches = 0;
  };

  Impacts(const ItemTable& items, std::size_t options, const ConsistencyTuning& tuning);

  /// Taking the option left `after` of `before` options, or 0 at a dead end. That counts for
  /// `weight` of all that is known.
  void record(Index option, std::size_t before, std::size_t after, float weight);
  /// An option of the item whose shares add up to the least. Nothing at a cover.
  std::optional<Choice> choose(const Domains::Node& node);

 private:
  const ItemTable& items_;
  const ConsistencyTuning& tuning_;
  /// After the last option comes infinity, for "no option".
  std::vector<float> shares_;
  /// By chunk: no more than the sum of its item's shares, and infinite if that has no choice.
  std::vector<float> bounds_;
  std::vector<Index> wide_chunks_;
};

}  // namespace dlx::detail
