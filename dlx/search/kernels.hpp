#pragma once

#include "search/simd_stack.hpp"

#include <dlx/settings.hpp>

namespace dlx::detail {

/// The fastest kernel if `kernel` is automatic. Throws `Error` if this processor cannot run it.
KernelFunction find_kernel(Kernel kernel);

}  // namespace dlx::detail
