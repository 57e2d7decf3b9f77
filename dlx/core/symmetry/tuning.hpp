#pragma once

#include <cstddef>
#include <cstdint>

namespace dlx::detail {

struct SymmetryTuning {
  /// With a smaller tree, parts are split by the plain rule. Stored parts depend on it.
  std::uint64_t leaves_to_split = std::uint64_t{1} << 56;
  /// Up to here, one of nauty's refinements takes at most some hundredths of a second.
  std::size_t most_vertices_for_nauty_to_refine = 15'000;
};

/// The sizes are in leaves of a node's search tree, for each use that it has left.
struct OrbitalTreeTuning {
  std::uint64_t walks = 4;
  /// Labelling takes about as long as searching the first of these.
  std::uint64_t leaves_to_label_a_use = 2;
  std::uint64_t leaves_to_branch_a_use = 20;
  /// A node keeps its symmetry for later if it is this large even after dividing by the order.
  std::uint64_t leaves_to_keep_a_use = 200;
  std::uint64_t leaves_to_keep = 0;
  std::uint64_t least_order_to_keep = 24;
  /// Of all nodes together. It keeps no symmetry past an eighth of them.
  std::uint64_t most_tasks = 100'000;
  std::uint64_t most_uses = 100'000'000;
  /// It branches on the item with the least product of these powers: of the items that are like
  /// it, of its options an orbit, and of its branches.
  struct Powers {
    std::int64_t likes = 0;
    std::int64_t members = 0;
    std::int64_t branches = 0;
  };
  Powers keeping{2, 1, 1};
  Powers spending{1, -1, 1};
};

}  // namespace dlx::detail
