#pragma once

#include "state/subproblem.hpp"

#include <dlx/count.hpp>
#include <dlx/random.hpp>

#include <optional>
#include <vector>

// Both ways of sampling put the covers in some order, draw ranks uniformly, and fetch the covers of
// those ranks. Neither order depends on the engine, the threads or the processor.
namespace dlx::detail {

/// Nothing if the sweep needs more than `most_work` or does not fit in memory. No move may be
/// forced in `subproblem`.
std::optional<Result<std::vector<Cover>>> draw_by_sweep(const Problem& problem,
                                                        const Subproblem& subproblem,
                                                        const Settings& settings,
                                                        const SampleQuery& query,
                                                        std::uint64_t most_work);

Result<std::vector<Cover>> draw_by_visiting(const Problem& problem, const Settings& settings,
                                            const SampleQuery& query);

}  // namespace dlx::detail
