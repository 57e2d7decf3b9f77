#pragma once

#include "run/pool.hpp"

#include <functional>
#include <optional>

namespace dlx::detail {

/// Is called often, and only on the caller's thread. It returns true to end the run.
using Interlude = std::function<bool()>;

/// Counts the covers of the job's tasks by search, and ends the run once it has `limit` of them.
/// It supplies the job's workers.
Result<Snapshot> count_by_visiting(const Problem& problem, const Settings& settings, Job job,
                                   std::optional<std::uint64_t> limit,
                                   const Interlude& interlude = {});

}  // namespace dlx::detail
