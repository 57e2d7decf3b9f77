#pragma once

#include "cli/arguments.hpp"

#include <functional>
#include <string>

namespace dlx::cli {

/// "3 min", "2.5 years" and the like.
std::string duration_text(long double seconds);

using ProgressText = std::function<std::string(const Progress&)>;
std::string share_done_text(const Progress& progress);

/// Shows progress once a second has passed, if it is wanted. Also flushes the output, so that
/// results reach a pipe while the search goes on.
std::function<void(const Progress&)> progress_meter(const Arguments& arguments,
                                                    ProgressText text_of = share_done_text);

}  // namespace dlx::cli
