#pragma once

#include "run/pool.hpp"

#include <optional>

namespace dlx::detail {

/// Counts the covers of the job's tasks by search, and ends the run once it has `limit` of them.
/// It supplies the job's workers.
Result<Snapshot> count_by_visiting(const Problem& problem, const Settings& settings, Job job,
                                   std::optional<std::uint64_t> limit);

}  // namespace dlx::detail
