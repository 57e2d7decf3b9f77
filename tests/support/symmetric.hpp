#pragma once

#include "support/oracle.hpp"

#include <dlx/symmetry.hpp>

namespace dlx::test {

/// A small problem with a random mix of features, whose options, costs and settings are closed
/// under one or two random permutations of its items and colors.
std::pair<Problem, Settings> symmetric_case(std::uint64_t seed);

/// A problem with a mirror symmetry, which keeps only one item in place, and that has many options.
Problem mirrored_case(std::uint64_t seed);

/// Every symmetry of a tiny problem, by trying each permutation of its items, colors and options.
std::vector<Permutation> brute_force_symmetries(const Problem& problem, const Settings& settings);

/// The least cover that a product of `generators` maps the sorted `cover` onto.
Cover least_of_class(const Cover& cover, const std::vector<Permutation>& generators);

Problem triple_systems(int points);
Problem regular_graphs(int vertices, std::uint32_t degree);

}  // namespace dlx::test
