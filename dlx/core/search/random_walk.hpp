#pragma once

#include "core/undoable_links.hpp"

#include <dlx/random.hpp>

namespace dlx::detail {

struct Turn {
  /// How many there were to choose from; 0 at a cover.
  std::size_t branches = 0;
  /// False at a dead end.
  bool alive = true;
};

/// Follows the branch in `links`, and appends its steps to `path`.
inline Turn take_random_branch(UndoableLinks& links, Random& random, Task& path) {
  const UndoableLinks::Branches branches = links.branches();
  if (branches.count == 0) return {};
  const std::size_t before = path.size();
  branches.append(random.below(branches.count), path);
  return {branches.count, links.follow(std::span(path).subspan(before))};
}

/// Knuth's estimate of the leaves of the tree under `links`, which it leaves as they are. It uses
/// no floating point, so it is the same everywhere. A walk ends once it stands for 2^256 leaves.
inline BigCount guess_leaves(UndoableLinks& links, std::uint64_t walks) {
  const std::size_t mark = links.mark();
  Random random(0);
  BigCount sum = 0;
  for (std::uint64_t walk = 0; walk < walks; ++walk) {
    Task path;
    BigCount multiple = 1;
    for (Turn turn{1}; turn.alive && turn.branches > 0 && multiple.words().size() <= 4;) {
      turn = take_random_branch(links, random, path);
      multiple *= std::max<std::uint64_t>(turn.branches, 1);
    }
    sum += multiple;
    links.undo_to(mark);
  }
  return sum /= walks;
}

}  // namespace dlx::detail
