#pragma once

#include <dlx/big_count.hpp>
#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <vector>

namespace dlx::puzzles {

/// The image of each option under a symmetry of a problem.
using Permutation = std::vector<OptionId>;
/// The members of a group other than the identity, each once.
using Symmetries = std::vector<Permutation>;

/// Drops repeats and the identity.
Symmetries distinct(Symmetries permutations);

/// The number of covers, found by searching only some of each class.
Result<BigCount> count_with_symmetry(const Problem& problem, const Symmetries& symmetries,
                                     const Settings& settings);

/// The number of classes of covers. Every option must have an item that is wanted exactly once,
/// and none may have a color.
Result<BigCount> count_classes(const Problem& problem, const Symmetries& symmetries,
                               const Settings& settings);

/// Whether the sorted `cover` is the one that stands for its class.
bool is_first_of_class(const Cover& cover, const Symmetries& symmetries);

}  // namespace dlx::puzzles
