#pragma once

#include "core/search/simd/stack.hpp"

#include <dlx/settings.hpp>

namespace dlx::detail {

/// Searches until `done` reaches `limit` or the stack is exhausted.
using KernelFunction = Halt (*)(SimdStack& stack, Tally& done, Tally limit);
Halt run_portable(SimdStack& stack, Tally& done, Tally limit);
/// The portable one, telling the context of each step.
Halt run_watched(SimdStack& stack, Tally& done, Tally limit);
Halt run_avx2(SimdStack& stack, Tally& done, Tally limit);
Halt run_avx512(SimdStack& stack, Tally& done, Tally limit);

/// The fastest kernel if `kernel` is automatic. Throws `Error` if this processor cannot run it.
KernelFunction find_kernel(Kernel kernel);
const Squeezer& find_squeezer(Kernel kernel);

}  // namespace dlx::detail
