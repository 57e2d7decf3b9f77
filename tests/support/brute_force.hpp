#pragma once

#include <dlx/settings.hpp>

#include <optional>
#include <vector>

// It shares no code with the engines.
namespace dlx::test {

/// Whether `options` is a cover, straight from the definition.
bool is_cover(const Problem& problem, const Cover& options);

/// Every cover, sorted, by deciding on each option in turn.
std::vector<Cover> brute_force(const Problem& problem, const Settings& settings = {});
/// Nothing if the problem has more than `most`.
std::optional<std::vector<Cover>> brute_force_up_to(std::size_t most, const Problem& problem,
                                                    const Settings& settings = {});

}  // namespace dlx::test
