#include "cli/overwriting.hpp"

#include "cli/input.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

namespace dlx::cli {
namespace {

/// Devices and pipes lose nothing by being written to.
bool is_same_file(const std::string& output, const std::string& input) {
  struct stat written {};
  struct stat read {};
  return stat(output.c_str(), &written) == 0 && S_ISREG(written.st_mode) &&
         (input == "-" ? fstat(STDIN_FILENO, &read) : stat(input.c_str(), &read)) == 0 &&
         written.st_dev == read.st_dev && written.st_ino == read.st_ino;
}

}  // namespace

void refuse_to_overwrite_input(const Arguments& arguments) {
  std::vector<std::string> inputs = or_standard_input(arguments.files);
  inputs.insert(inputs.end(), {arguments.weights, arguments.board, arguments.pieces});
  const auto check = [&](std::string_view flag, const std::string& output) {
    for (const std::string& input : inputs) {
      if (output.empty() || !is_same_file(output, input)) continue;
      throw Error(fmt::format("{}: {} would overwrite this input; name another file for it",
                              printable(output), flag));
    }
  };
  if (!arguments.tree.empty() &&
      (arguments.tree == arguments.svg || is_same_file(arguments.tree, arguments.svg)))
    throw Error(printable(arguments.tree) +
                ": --tree and --svg would overwrite each other; name two files");
  check("--svg", arguments.svg);
  check("--tree", arguments.tree);
  check("--checkpoint", arguments.checkpoint);
}

}  // namespace dlx::cli
