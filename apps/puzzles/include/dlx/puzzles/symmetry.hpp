#pragma once

#include <dlx/symmetry.hpp>

#include <vector>

namespace dlx::puzzles {

using dlx::Permutation;
/// The members of a group other than the identity, each once.
using Symmetries = std::vector<Permutation>;

/// Drops repeats and the identity.
Symmetries distinct(Symmetries permutations);

/// The same as `dlx::count`, which finds the symmetries by itself.
Result<BigCount> count_with_symmetry(const Problem& problem, const Symmetries& symmetries,
                                     const Settings& settings);

/// The same as `dlx::count_classes` with these generators.
Result<BigCount> count_classes(const Problem& problem, const Symmetries& symmetries,
                               const Settings& settings);

/// Whether the sorted `cover` is the one that stands for its class.
bool is_first_of_class(const Cover& cover, const Symmetries& symmetries);

}  // namespace dlx::puzzles
