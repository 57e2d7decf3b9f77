#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/overwriting.hpp"
#include "cli/results.hpp"
#include "cli/signals.hpp"
#include "program/command_line.hpp"

#include <new>

namespace dlx::cli {
namespace {

Exit run(int argc, const char* const* argv) {
  try {
    const auto [command, arguments] = parse_command_line(argc, argv);
    refuse_to_overwrite_input(arguments);
    catch_signals();
    return command != nullptr ? command(arguments) : Exit::answered;
  } catch (const Interrupted&) {
    print_error(complaint("stopped while reading the input"));
    return Exit::stopped;
  } catch (const std::bad_alloc&) {
    print_error(out_of_memory);
    return Exit::stopped;
  } catch (const std::exception& error) {
    print_error(complaint(error.what()));
    return Exit::bad_input;
  }
}

int exit_code(Exit exit) {
  switch (exit) {
    case Exit::answered:
      return 0;
    case Exit::no_solution:
      return 1;
    case Exit::stopped:
      return 3;
    default:
      return 2;
  }
}

}  // namespace
}  // namespace dlx::cli

int main(int argc, char** argv) {
  const dlx::cli::Exit exit = dlx::cli::run(argc, argv);
  dlx::cli::clear_status();
  dlx::cli::flush();
  return dlx::cli::exit_code(exit);
}
