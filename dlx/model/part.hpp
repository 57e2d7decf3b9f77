#pragma once

#include <dlx/parts.hpp>

namespace dlx::detail {

/// Stored parts must go on adding up, so which covers fall to a part is fixed for this version, and
/// with it how `Links` chooses an item. Another rule needs another version, beside this one.
inline constexpr std::uint32_t splitter_version = 1;

/// Throws `Error` if there is no such part.
void check(Part part);

}  // namespace dlx::detail
