#pragma once

#include "cli/arguments.hpp"

namespace dlx::cli {

using Command = Exit (*)(const Arguments&);

struct Invocation {
  /// Null if help or the version was asked for, and has been printed.
  Command command = nullptr;
  Arguments arguments;
};

/// Throws `Error` on bad usage.
Invocation parse_command_line(int argc, const char* const* argv);

}  // namespace dlx::cli
