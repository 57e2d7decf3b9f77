#pragma once

#include "engines/piece.hpp"

#include <functional>

namespace dlx::detail {

/// Shows the `places` cheapest ways to take one cover from each ranking, for as long as `show` says
/// to go on. No ranking is empty.
void for_cheapest_unions(Context& context, std::span<const std::vector<Piece::Ranked>> rankings,
                         std::size_t places, const std::function<bool(Cover)>& show);

}  // namespace dlx::detail
