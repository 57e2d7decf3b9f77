#pragma once

#include "cli/arguments.hpp"
#include "cli/json.hpp"

namespace dlx::cli {

JsonObject cover_json(const Arguments& arguments, const Problem& problem, const Cover& cover,
                      std::string_view status);

/// A cover in the form that the flags ask for. Only JSON has the status.
std::string cover_text(const Arguments& arguments, const Problem& problem, const Cover& cover,
                       std::string_view status);

}  // namespace dlx::cli
