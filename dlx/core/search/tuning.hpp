#pragma once

#include <cstddef>
#include <cstdint>

namespace dlx::detail {

struct SearchTuning {
  /// A node on bit rows costs items * options, and one on links about options * length^2 / items.
  /// So links win only past this many options, and past this many items for each use of an
  /// option.
  std::size_t options_always_packed = 1024;
  std::size_t packed_items_a_use = 64;
  /// In nodes under the one at hand, and measured. Speed changes little within a factor of two.
  float scans_a_repacking_costs = 24;
  float smallest_endgame = 20;
  float small_endgame = 100;
  float largest_endgame = 1200;
  float smallest_sliced = 500;
  float largest_sliced = 100'000;
  /// Breadth first cannot pause. Under a node limit it waits for this many nodes, and takes no
  /// more than were done before it, so the course is the same whatever the limit.
  std::uint64_t limited_depth_first = 2000;
  /// Where a rival may be quicker, it takes at most about half of what pricing a Sudoku does.
  /// It waits for these nodes too, unless the root has so few options that it may well finish.
  std::uint64_t cautious_breadth = 12'000;
  std::uint64_t cautious_depth_first = 100;
  std::size_t options_to_finish = 230;
  /// With colors, any branch is taken to cost and to gain this much. It costs 1 more if it goes
  /// on, and gains 1 more if it fails at once.
  float cost_of_branch = 0.5F;
  float gain_of_branch = 0.4F;
  /// How much the latest branch on an item counts against all the earlier ones.
  float smoothing = 0.01F;
  /// A fork with more branches is dealt to a part as one task, since its branches written out
  /// would be quadratic.
  std::size_t widest_fork_written_out = 64;
};

struct EstimateTuning {
  /// Enough for the standard error to mean something.
  double probes = 1000;
  /// A subtree that takes this many times a probe's share is left, for one this much smaller.
  double patience = 5;
  double deepening = 8;
};

}  // namespace dlx::detail
