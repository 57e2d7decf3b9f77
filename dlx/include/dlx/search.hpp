#pragma once

#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace dlx {

/// One cover. No value means "none exists" only if the status is `complete`.
Result<std::optional<Cover>> solve(const Problem& problem, const Settings& settings = {});

/// Is given a cover that is valid during the call, and returns whether it wants another.
using Visitor = std::function<bool(std::span<const OptionId> cover)>;

/// Shows every cover to `visit`, from one thread at a time, and returns how many it showed.
Result<std::uint64_t> for_each(const Problem& problem, const Visitor& visit,
                               const Settings& settings = {});

}  // namespace dlx
