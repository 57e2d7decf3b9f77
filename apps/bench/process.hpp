#pragma once

#include <string>
#include <vector>

namespace dlx::bench {

struct Outcome {
  /// The exit code, or 128 plus the signal that ended it.
  int exit = 0;
  std::string output;
  std::string errors;
  double seconds = 0;
  double megabytes = 0;
};

/// Runs a program, without a shell, with the file `input` as its standard input.
/// Throws `std::system_error` if it cannot be started.
Outcome run(std::vector<std::string> command, const std::string& input);

}  // namespace dlx::bench
