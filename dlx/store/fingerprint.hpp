#pragma once

#include <dlx/settings.hpp>

#include <string>

namespace dlx::detail {

/// Stands for a problem and its forced and forbidden options. Stored files hold it, so it must
/// never change. `tick` is told of the steps done, and may throw to cut it short.
std::string fingerprint(const Problem& problem, const Settings& settings,
                        const std::function<void(std::size_t steps)>& tick = {});

}  // namespace dlx::detail
