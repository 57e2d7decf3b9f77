#pragma once

#include "cli/arguments.hpp"

namespace dlx::cli {

/// Reads the problem that the command line names, and warns of anything odd in it.
Problem load_problem(const Arguments& arguments);

/// Its uses, as a cover shows them.
std::string option_text(const Problem& problem, OptionId option);

}  // namespace dlx::cli
