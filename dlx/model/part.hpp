#pragma once

#include <dlx/parts.hpp>

namespace dlx::detail {

/// Stored parts must go on adding up, so which covers fall to a part is fixed for each version, and
/// with it how `Links` chooses an item. Another rule needs another version, beside these.
inline constexpr std::uint32_t plain_splitter = 1;
inline constexpr std::uint32_t symmetric_splitter = 2;

/// Throws `Error` if there is no such part.
void check(Part part);

}  // namespace dlx::detail
