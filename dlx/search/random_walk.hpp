#pragma once

#include "state/undoable_links.hpp"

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

}  // namespace dlx::detail
