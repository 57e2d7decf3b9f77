#pragma once

#include "search/cover_batch.hpp"
#include "search/simd/index_lists.hpp"
#include "search/simd/subtree_sizes.hpp"
#include "search/tally.hpp"
#include "state/clashes.hpp"
#include "state/packing.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <memory>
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

/// What a `Swarm` works in. Its options are numbered afresh by *index*.
struct SwarmMemory {
  std::vector<std::size_t> positions;
  std::vector<std::uint16_t> indices;
  /// The options of each item; and of each option, the conflicts that no shared item explains.
  IndexLists items;
  IndexLists conflicts;
  std::vector<Word> explained;
  std::vector<IndexLists::List> open_items;
  WordBuffer vectors;
};

struct HarvestMemory {
  WordBuffer staged;
  std::vector<Word> rows;
};

struct SieveMemory {
  /// For each bit of a total, the indices of the options whose cost has it.
  IndexLists cost_bits;
  /// A heap of the lowest totals that were let through.
  std::vector<Cost> cheapest;
  WordBuffer vectors;
};

/// Covers that a breadth-first search found, and that are not yet counted.
struct WaitingCovers {
  std::size_t count = 0;
  /// Of those that are to be written, which may be fewer.
  std::span<const Word> rows;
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
  /// Set if covers are wanted soon rather than all.
  bool depth_first = false;
  /// Of the whole search. A breadth-first search cannot pause, so it gives up there.
  std::uint64_t node_limit = Tally::unlimited;
  /// By input number. Empty unless the search learns from its failures.
  std::span<float> weights;

  WordBuffer item_scratch;
  WordBuffer endgame_scratch;
  SwarmMemory swarm;
  HarvestMemory harvest;
  SieveMemory sieve;
};

}  // namespace dlx::detail
