#pragma once

#include "engines/cuts/node.hpp"

namespace dlx::detail::cuts {

/// A round of cuts that the relaxation of an open node breaks, and none of its covers does.
std::vector<Cut> separate(Bench& bench, const Node& node);

}  // namespace dlx::detail::cuts
