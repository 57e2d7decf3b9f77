#pragma once

#include <dlx/settings.hpp>

#include <string>

namespace dlx::detail {

/// Stands for a problem and its forced and forbidden options. Stored files hold it, so it must
/// never change.
std::string fingerprint(const Problem& problem, const Settings& settings);

}  // namespace dlx::detail
