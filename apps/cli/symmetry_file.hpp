#pragma once

#include "cli/arguments.hpp"

#include <dlx/symmetry.hpp>

namespace dlx::cli {

/// The generators in the file of --symmetries, if one is given. It has a line for each, as
/// `dlx symmetry` prints them. Throws `Error` at one that is no symmetry of the problem.
std::optional<std::vector<Permutation>> read_symmetries(const Arguments& arguments,
                                                        const Problem& problem);

}  // namespace dlx::cli
