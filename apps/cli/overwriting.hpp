#pragma once

#include "cli/arguments.hpp"

namespace dlx::cli {

/// Throws `Error` if a file that the command would write is one that it reads, by whatever name.
void refuse_to_overwrite_input(const Arguments& arguments);

}  // namespace dlx::cli
