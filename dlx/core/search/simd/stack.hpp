#pragma once

#include "core/clashes.hpp"
#include "core/packing.hpp"
#include "core/search/cover_batch.hpp"
#include "core/search/simd/branch_costs.hpp"
#include "core/search/simd/index_lists.hpp"
#include "core/search/simd/subtree_sizes.hpp"
#include "core/search/tuning.hpp"
#include "run/context.hpp"

#include <dlx/top.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace dlx::detail {

/// A node whose branches are being tried. Its candidates are taken in ascending order, and each is
/// dropped from the node's live set once tried.
struct Branching {
  static constexpr std::int32_t none_yet = -1;
  static constexpr std::int32_t none_taken = 1 << 20;

  /// The position of the candidate being tried, or one of the two values above.
  std::int32_t current = none_yet;
  /// Whether a last branch takes none of the candidates.
  bool may_take_none = false;
  /// The index of the item, if the search learns about it.
  std::optional<std::uint16_t> item{};
  std::uint32_t options_left = 0;
  std::uint64_t nodes_before = 0;
};

/// The search within one packing.
struct Level {
  enum Set : std::size_t { live, taken, candidates, sets_a_node };

  /// Puts the search at the root of `packing`, where every option is live.
  void start(std::size_t taken_so_far, std::uint64_t nodes_so_far);
  /// Makes room for the sets of the node at `depth`.
  void grow();
  [[nodiscard]] const Word* set(std::size_t node, Set which) const {
    return sets.data() + (node * sets_a_node + which) * packing.words;
  }

  Packing packing;
  /// Nodes 0 to `depth - 1` are branching. The node at `depth` is the one being looked at.
  std::size_t depth = 0;
  std::vector<Branching> branchings;
  std::vector<Word> sets;
  /// Whether the node at `depth` is made and waits to be looked at.
  bool has_node = false;
  /// How many options were taken, and nodes searched, before this level began.
  std::size_t taken_before = 0;
  std::uint64_t nodes_before = 0;
};

/// What a `SlicedSearch` works in. Its options are numbered afresh by *index*.
struct SlicedMemory {
  /// A block has the nodes where each option is live. That tells what is taken too, except of the
  /// loose options, so the nodes where those are not taken come after.
  [[nodiscard]] std::size_t block_size() const { return positions.size() + loose.size(); }

  std::vector<std::size_t> positions;
  std::vector<std::uint16_t> indices;
  /// The options of each item, and those that have only quotas.
  IndexLists items;
  std::vector<std::uint16_t> loose;
  /// The options of each quota, labelled by its place in `bounds`.
  IndexLists quotas;
  std::vector<Demand> bounds;
  /// For each option, the conflicts that no shared item or quota explains.
  IndexLists conflicts;
  std::vector<Word> explained;
  std::vector<Word> flags;
  std::vector<IndexLists::List> open_items;
  std::vector<IndexLists::List> unsettled_items;
  WordBuffer vectors;
};

struct SlicedCoversMemory {
  WordBuffer staged;
  std::vector<Word> rows;
};

struct CostFilterMemory {
  /// For each bit of a total, the indices of the options whose cost has it.
  IndexLists cost_bits;
  /// The lowest totals that were let through.
  Top<Cost> cheapest;
  WordBuffer vectors;
};

/// Covers that a breadth-first search found, and that are not yet counted.
struct WaitingCovers {
  std::size_t count = 0;
  /// Of those that are to be written, which may be fewer.
  std::span<const Word> rows;
};

/// When a search may finish a subtree breadth first, which cannot pause and finds its covers late.
struct Breadth {
  /// Not before this many nodes.
  std::uint64_t from_node = 0;
  /// It gives up past this many, or past as many as were done before it if that is more.
  std::uint64_t most_nodes = unlimited;
  /// A root with fewer options than this need not wait.
  std::size_t small_root = 0;

  static constexpr Breadth never() { return {unlimited, 0}; }
};

/// All that a search on bit rows remembers between calls of a kernel.
struct SimdStack {
  /// Levels 0 to `top` are in use; the rest keep their memory for later.
  std::vector<std::unique_ptr<Level>> levels;
  std::size_t top = 0;
  /// Input numbers of the options taken before the top level began, and room for the rest.
  std::vector<OptionId> taken;
  /// Null if covers are only counted.
  CoverBatch* covers = nullptr;
  WaitingCovers waiting;

  SubtreeSizes subtree_sizes;
  Context* context = nullptr;
  SearchTuning tuning;
  Breadth breadth;
  BranchCosts branch_costs;

  WordBuffer item_scratch;
  WordBuffer endgame_scratch;
  SlicedMemory sliced;
  SlicedCoversMemory sliced_covers;
  CostFilterMemory cost_filter;
};

}  // namespace dlx::detail
