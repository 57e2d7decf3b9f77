#pragma once

#include "core/symmetry/orbital_tree.hpp"
#include "engines/engine.hpp"

namespace dlx::detail {

/// Adds up the counts of the leaves, each times its multiple, and `covers`.
std::unique_ptr<Engine> count_leaves(const EngineContext& env,
                                     std::vector<OrbitalTree::Leaf> leaves, BigCount covers = 0);

/// Looks through the leaves for a cover, or for a ranking's best.
std::unique_ptr<Engine> search_leaves(const EngineContext& env,
                                      const std::vector<OrbitalTree::Leaf>& leaves);

/// Roughly, and at most 1e300.
inline double as_real(const BigCount& count) {
  double real = 0;
  const auto words = count.words();
  for (auto word = words.rbegin(); word != words.rend() && real < 1e280; ++word)
    real = 0x1p64 * real + static_cast<double>(*word);
  return real;
}

}  // namespace dlx::detail
