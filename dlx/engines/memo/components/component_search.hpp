#pragma once

#include "engines/memo/circuit.hpp"
#include "state/subproblem.hpp"

namespace dlx::detail::memo {

/// For a subproblem with no narrow decomposition: a search whose forced moves break it into
/// components, each worked out once. It first branches where `heights`, by option, are greatest.
std::unique_ptr<Circuit> make_component_search(Context& context, const Problem& problem,
                                               const Subproblem& subproblem, const Request& request,
                                               std::span<const float> heights);

}  // namespace dlx::detail::memo
